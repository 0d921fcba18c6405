// The vocabulary that models are written in, and the list of their tables.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_EFFECTS_H
#define TEXTURE_TIDY_CHECKER_MODELS_EFFECTS_H

#include "checker/analysis/Interpreter.h"
#include "checker/analysis/Textures.h"

namespace ttidy::models {

using namespace analysis;

void addAllocations(ModelTable &Table);
void addCopies(ModelTable &Table);
void addDeviceFunctions(ModelTable &Table);
void addDriverTextures(ModelTable &Table);
void addExecution(ModelTable &Table);
void addGraphs(ModelTable &Table);
void addLibrary(ModelTable &Table);
void addMath(ModelTable &Table);
void addRuntimeTextures(ModelTable &Table);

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

Value field(Call &C, Value Struct, int64_t Offset, ir::Type Ty = SizeType);
void setField(Call &C, Value Struct, int64_t Offset, Term To,
              ir::Type Ty = SizeType);
/// Runs \p Apply for each constant that \p Tag can be, on its paths alone.
void forEachConstant(Call &C, Term Tag,
                     llvm::function_ref<void(int64_t)> Apply);
/// The text of a string literal, or nothing.
llvm::StringRef literal(Call &C, Value Pointer);
/// A variable, which old code names by a string.
Value symbol(Call &C, Value AddressOrName);

/// The argument as the user wrote it, through CUDA's inline overloads.
const ir::Argument *writtenArgument(Call &C, size_t Position);
/// What the user calls the place that an out-parameter leads to.
std::string writtenName(Call &C, size_t Position);

/// A `cudaChannelFormatDesc`, if it is known and of a plain kind.
std::optional<ChannelFormat> channelFormat(Call &C, Value Descriptor);
/// The same for a `CUarray_format` and a number of channels.
std::optional<ChannelFormat> driverFormat(Term Format, Term Channels);
void setChannelFormat(Call &C, Value Descriptor, ChannelFormat Format);

Allocation &allocate(Call &C, ObjectKind Kind, Term Size);
/// Allocates, and hands the address out through argument \p Position.
Allocation &allocateInto(Call &C, size_t Position, ObjectKind Kind, Term Size);
/// The address and filter modes, which both APIs' descriptors begin with.
Sampler addressingOf(Call &C, Value Descriptor);
/// Creates an object from the resource descriptor in the second argument.
void createFromDescriptor(Call &C, bool IsSurface, const Sampler &Sampling);
/// Binds the reference in the first argument to the array in the second.
void bindArray(Call &C);
std::array<Term, 3> dim3At(Call &C, Value Struct, int64_t Offset = 0);
/// Launches with arguments that are passed as an array of their addresses.
void launchWithArgumentArray(Call &C, const LaunchShape &Shape, Value Kernel,
                             Value Array);
void order(Machine &State, Ordering::Kind What, Term Stream = nullptr,
           Term Marker = nullptr);

} // namespace ttidy::models

#endif
