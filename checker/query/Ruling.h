// Yes, no, or unknown with the reason. It doesn't convert to bool, so an
// unknown can't be dropped by accident: a rule hands it to
// Inspection::confirms.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_RULING_H
#define TEXTURE_TIDY_CHECKER_QUERY_RULING_H

#include "checker/base/Answer.h"
#include "checker/trace/Site.h"
#include <concepts>

namespace ttidy::analysis {

class [[nodiscard]] Ruling {
public:
  template <std::same_as<bool> Bool>
  Ruling(Bool Holds) : Is(Holds ? Answer::Yes : Answer::No) {}
  /// Unknown. \p Why may lack a place; the launch's is then taken.
  Ruling(const UnknownReason &Why) : Is(Answer::Unknown), Why(Why) {}

  bool isYes() const { return Is == Answer::Yes; }
  bool isNo() const { return Is == Answer::No; }
  /// Null unless it is unknown.
  const UnknownReason *doubt() const {
    return Is == Answer::Unknown ? &Why : nullptr;
  }

  Ruling operator!() const { return doubt() ? *this : Ruling(isNo()); }
  /// Both must hold. \p Next is asked unless this is a no.
  template <std::invocable Question>
  Ruling andAlso(const Question &Next) const {
    if (isNo())
      return *this;
    Ruling Other = Next();
    return isYes() || Other.isNo() ? Other : *this;
  }
  /// Either will do. \p Next is asked unless this is a yes.
  template <std::invocable Question> Ruling orElse(const Question &Next) const {
    return !(!*this).andAlso([&] { return !Ruling(Next()); });
  }

private:
  Answer Is;
  UnknownReason Why;
};

} // namespace ttidy::analysis

#endif
