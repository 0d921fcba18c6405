// A finding as a rule builds it, and the words that all rules share.
#ifndef TEXTURE_TIDY_RULES_SUPPORT_DIAGNOSTIC_H
#define TEXTURE_TIDY_RULES_SUPPORT_DIAGNOSTIC_H

#include "checker/trace/Trace.h"
#include "llvm/ADT/Twine.h"

namespace ttidy::analysis::rules {

class Diagnostic {
public:
  Diagnostic(llvm::StringRef Rule, const Site &Where,
             const llvm::Twine &Message);
  Diagnostic(llvm::StringRef Rule, Place Where, const llvm::Twine &Message);

  Diagnostic &note(const Site *Where, const llvm::Twine &Message);
  Diagnostic &note(Place Where, const llvm::Twine &Message);
  /// Where the memory comes from, if that is known.
  Diagnostic &allocation(const Object *Memory);
  /// The allocation, and then the bind.
  Diagnostic &binding(const Binding &Bound);
  Diagnostic &access(const Access &Made, const llvm::Twine &Message);
  Diagnostic &write(const Access &Write);
  Diagnostic &fetch(const Access &Read);
  /// The calls and the loop iteration that lead to \p Happening.
  Diagnostic &context(const Event &Happening);
  Diagnostic &context(const Launch &Launched);
  /// The bind, for a fault that lies in the pointer that it was given.
  Diagnostic &bindingOfPointer(const Binding &Bound);
  /// Says how to mend it, unless one of \p Sites is null.
  Diagnostic &hint(FixHint::Kind What, llvm::ArrayRef<const Site *> Sites,
                   const llvm::Twine &Text = "");
  Diagnostic &fragileIf(bool WorksToday);
  /// Ends it.
  void advise(const llvm::Twine &Advice);

  /// The lines that make up the fault. Of the findings that one rule has for
  /// the same lines, the first stands for all. May be said more than once.
  Diagnostic &causedBy(llvm::ArrayRef<const Site *> Sites);
  Diagnostic &causedByPlaces(llvm::ArrayRef<Place> Places);
  /// The same for a fault of one allocation, of the many that a helper may
  /// make.
  Diagnostic &causedBy(const Allocation &Made);

  Finding Result;
  unsigned Time = 0;
  unsigned Since = 0; ///< From when on it explains other rules' findings.
  Place Bind;         ///< Tells apart the faults of one launch.
  /// Tells apart the faults that share a wrapper: the kernel that it launches,
  /// or the call that hands it a pointer.
  Place Through;

private:
  void callers(const Site &Of, unsigned Most);
  void relate(Value Pointer);
};

/// `texture 'name'`, or `a texture` if it has none.
std::string describe(const Binding &Bound);
/// `'name'`, or `the buffer` or `the array`.
std::string describeMemory(const Binding &Bound);
std::string describe(const Object &Memory);
/// `kernel 'name'`, or the name of the library call that launched one.
std::string describe(const Launch &Launched);
std::string describe(ChannelFormat Format);
/// `float4`; empty if no type is that texel.
std::string typeOf(ChannelFormat Format);
/// The step of \p Inner's calls that lies in the same function as \p Other.
const Site *siteBeside(const Site *Inner, const Site *Other);
/// ` (n * 4 bytes)`, or nothing if the term can't be spelt.
std::string inParentheses(Term Amount, llvm::StringRef Unit = "bytes");

} // namespace ttidy::analysis::rules

#endif
