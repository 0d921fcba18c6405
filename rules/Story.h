// A finding as a rule tells it, and the words that all rules share.
#ifndef TEXTURE_TIDY_RULES_STORY_H
#define TEXTURE_TIDY_RULES_STORY_H

#include "checker/analysis/Trace.h"
#include "llvm/ADT/Twine.h"

namespace ttidy::rules {

using namespace analysis;

class Story {
public:
  Story(llvm::StringRef Rule, const Site &Where, const llvm::Twine &Message);
  Story(llvm::StringRef Rule, Place Where, const llvm::Twine &Message);

  Story &note(const Site *Where, const llvm::Twine &Message);
  Story &note(Place Where, const llvm::Twine &Message);
  /// Where the memory comes from, if that is known.
  Story &allocation(const Object *Memory);
  /// The allocation, and then the bind.
  Story &binding(const Binding &Bound);
  Story &write(const Access &Write);
  Story &fetch(const Access &Read);
  /// The calls and the loop trip that lead to \p Happening.
  Story &context(const Event &Happening);
  Story &context(const Launch &Launched);
  /// The bind, for a fault that lies in the pointer that it was given.
  Story &bindingOfPointer(const Binding &Bound);
  /// Ends the story.
  void mend(const llvm::Twine &Cure);

  /// The lines that make up the fault. Of the findings that one rule has for
  /// the same lines, the first stands for all. May be said more than once.
  Story &causedBy(llvm::ArrayRef<const Site *> Sites);

  Finding Told;
  std::vector<std::vector<Place>> Causes;
  unsigned Time = 0;
  unsigned Since = 0; ///< From when on it explains other rules' findings.
  Place Bind;         ///< Tells apart the faults of one launch.
  /// Tells apart the faults that share a wrapper: the kernel that it launches,
  /// or the call that hands it a pointer.
  Place Client;

private:
  void callers(const Site &Of, unsigned Most);
};

/// `texture 'name'`, or `a texture` if it has none.
std::string describe(const Binding &Bound);
/// `'name'`, or `the buffer` or `the array`.
std::string describeMemory(const Binding &Bound);
std::string describe(const Object &Memory);
/// `kernel 'name'`, or the name of the library call that launched one.
std::string describe(const Launch &Launched);
std::string describe(ChannelFormat Format);
/// ` (n * 4 bytes)`, or nothing if the term can't be spelt.
std::string inParentheses(Term Amount, llvm::StringRef Unit = "bytes");

} // namespace ttidy::rules

#endif
