// The words that all models are written in, and the list of their tables.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_VOCABULARY_H
#define TEXTURE_TIDY_CHECKER_MODELS_VOCABULARY_H

#include "checker/base/CudaLimits.h"
#include "checker/exec/Model.h"

namespace ttidy::analysis::models {

void addCuda(ModelTable &Table, const CudaLimits &Hardware);
void addContainers(ModelTable &Table);
void addExceptions(ModelTable &Table);
void addHeap(ModelTable &Table);
void addInputAndOutput(ModelTable &Table);
void addMath(ModelTable &Table);
void addOptix(ModelTable &Table);
void addProcess(ModelTable &Table);
void addStrings(ModelTable &Table);
void addWindows(ModelTable &Table);

/// A model of a call that succeeds.
template <typename Effect> Model succeeding(Role Kind, const Effect &Apply) {
  return {[Apply](Call &C) {
            Apply(C);
            return Value();
          },
          Kind};
}

/// Adds \p Entry under each of the blank-separated \p Names.
void addAll(ModelTable &Table, llvm::StringRef Names, const Model &Entry);

/// A scalar member of a library's struct.
struct Field {
  int64_t Offset = 0;
  ir::Type Ty = SizeType;

  /// The same member of the element \p Index of an array of them.
  constexpr Field operator[](int64_t Index) const {
    return {Offset + (Index * static_cast<int64_t>(Ty.Size)), Ty};
  }
};
/// What an out-parameter points to.
inline constexpr Field OutSize{0, SizeType};
inline constexpr Field OutPointer{0, PointerType};

Value field(Call &C, Value Struct, Field Member);
void setField(Call &C, Value Struct, Field Member, Term To);
/// Runs \p Apply for each constant that \p Tag can be, on its paths alone.
void forEachConstant(Call &C, Term Tag,
                     llvm::function_ref<void(int64_t)> Apply);
/// The text of a string literal, or nothing.
llvm::StringRef literal(Call &C, Value Pointer);

Allocation &allocate(Call &C, ObjectKind Kind, Term Size);
/// A model of a function whose result says nothing, and that changes nothing.
Model withUnknownResult(Trait As);

} // namespace ttidy::analysis::models

#endif
