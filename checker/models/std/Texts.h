// The content of a string, as one number: a hash if it is known, and else a
// symbol. So `mode == "a"` and `mode == "b"` exclude each other, as two tests
// of an integer do.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_STD_TEXTS_H
#define TEXTURE_TIDY_CHECKER_MODELS_STD_TEXTS_H

#include "checker/exec/Model.h"

namespace ttidy::analysis::models {

inline constexpr ir::Type TextType{ir::TypeKind::Signed, ir::TypeKind::Signed,
                                   8, 8};

class Texts : public LibraryState {
public:
  explicit Texts(Machine &State) : State(State), Terms(State.Terms) {}

  Term numberOf(llvm::StringRef Text);
  std::optional<llvm::StringRef> textOf(Term Number) const;
  Term unknownText(Trait As);

  /// The text of the C string at \p Pointer.
  Term read(Value Pointer);
  /// Makes it a C string in a buffer of at most \p Capacity bytes.
  void write(Value Buffer, Term Text, int64_t Capacity);
  /// Says that the bytes at \p At are \p Text, until their object changes.
  void label(const Target &At, Term Text);
  /// For a library that has pointed its own variables at other strings.
  void forgetForeignStrings();

  /// Gives null unless it knows the result for these operands.
  using Computation = llvm::function_ref<Term(llvm::ArrayRef<Term>)>;
  /// A pure function of texts and numbers, taken case by case. What \p Compute
  /// doesn't know is an unknown of type \p Result, the same each time.
  Term apply(llvm::StringRef Function, llvm::ArrayRef<Term> Operands,
             ir::Type Result, Computation Compute = nullptr);

private:
  Term read(const Target &At, std::string Prefix);
  Term unknownAt(const Target &At, Term FirstByte);
  std::optional<char> characterOf(Term Byte);
  Term byCases(Term Split, Condition Among,
               llvm::function_ref<Term(Condition, Term)> Each);

  struct Label {
    unsigned Version = 0;
    Term Text = nullptr;
  };

  Machine &State;
  Algebra &Terms;
  llvm::DenseMap<Term, llvm::StringRef> Known;
  llvm::DenseMap<std::pair<Object *, Term>, Label> Labels;
  std::map<std::pair<std::string, std::vector<Term>>, Term> Results;
  /// String literals, by the unknown that stands for their bytes.
  llvm::DenseMap<Term, Object *> Literals;
  size_t ObjectsSeen = 0;
};

/// Runs \p Apply for each text that the C string at \p Pointer can have, on its
/// paths alone. A text that is unknown is passed as empty.
void forEachText(Call &C, Value Pointer,
                 llvm::function_ref<void(llvm::StringRef)> Apply);

} // namespace ttidy::analysis::models

#endif
