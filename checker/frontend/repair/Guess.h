// What an undeclared name probably is, and a declaration that stands in for it.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_GUESS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_GUESS_H

#include "checker/frontend/job/Flags.h"
#include "checker/source/CudaWords.h"

namespace ttidy::frontend {

/// Where the uses of a name disagree, the later shape wins.
enum class Shape : uint8_t {
  Integer,
  Object,   ///< A variable of a type that allows anything.
  Constant, ///< An integer that is also an array's size or the like.
  Function,
  IntegerFunction,
  Kernel,
  Wrapper,  ///< A macro that evaluates its arguments: `CHECK(f())`.
  LoopHead, ///< A macro that a block follows: `FOR_EACH(a, b) {`.
  Type,
  IntegerType,
  Template,
  BaseClass,
  BaseTemplate,
  Declaration,  ///< A macro at file scope: `DECLARE(x);`.
  FunctionHead, ///< A macro that a body follows: `TEST(a, b) {`.
  FunctionName, ///< A macro that makes a name: `void FORTRAN(f)(int)`.
  Annotation,   ///< A macro in a declaration: `EXPORT void f();`.
  Condition,    ///< A macro in an `#if`: `HAS(FEATURE)`.
  None,         ///< The program declares the name elsewhere.
};

Shape guessShape(const source::NameUse &Use, bool MustBeType);

/// Whether only a macro can stand in for such a name.
bool needsMacro(Shape As);

/// The first word of the type that starts Text, if a declared name follows it.
llvm::StringRef typeOfDeclaration(llvm::StringRef Text);

/// The length of the `<...>` that starts Text, if it reads as template
/// arguments rather than as a comparison; else 0.
size_t templateArgumentsLength(llvm::StringRef Text);

/// Whether a block follows the parenthesised arguments that start Text.
bool isFollowedByBody(llvm::StringRef Text);

bool isMacroCase(llvm::StringRef Name);

/// Nothing that it declares has a value or a body. A name that IsTaken, in some
/// scope of the program, gets no macro.
std::string declare(llvm::StringRef Name, Shape As, Language Lang,
                    unsigned Ordinal, bool IsTaken);

} // namespace ttidy::frontend

#endif
