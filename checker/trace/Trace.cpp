#include "checker/trace/Trace.h"

namespace ttidy::analysis {

const LoopIteration *Event::skip() const {
  for (const LoopIteration *Each = Iteration; Each; Each = Each->Outer)
    if (Each->Number == 0)
      return Each;
  return nullptr;
}

bool Event::isOfHip() const {
  for (const Site *Each = Where; Each && Each->Function->IsSystem;
       Each = Each->Caller)
    if (llvm::StringRef(Each->Function->Name).starts_with("hip"))
      return true;
  return false;
}

bool Event::dependsOnIterationCount() const {
  for (const LoopIteration *Each = Iteration; Each; Each = Each->Outer)
    if (Each->MayNotRun)
      return true;
  return false;
}

Term Binding::span(Algebra &Terms) const {
  if (Shape == Layout::Linear)
    return Size;
  if (Shape == Layout::Array || !Format)
    return nullptr;
  return Terms.add(Terms.multiply(Pitch, Terms.add(Height, -1)),
                   Terms.multiply(Width, Format->texelSize()));
}

bool Transfer::startsArray() const {
  return llvm::all_of(Destination.Position,
                      [](Term Each) { return Each && Each->is(0); });
}

SkippedCode omissionOf(const Site &Step, UnknownReason Why) {
  auto At = static_cast<uint32_t>(Step.At - Step.Function->Body.data());
  return {Step.Function, At, At + 1, Why};
}

} // namespace ttidy::analysis
