#include "checker/trace/Trace.h"

namespace ttidy::analysis {

bool Event::followsSkippedIterations() const {
  for (const LoopIteration *Each = Iteration; Each; Each = Each->Outer)
    if (Each->Number == 0)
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

} // namespace ttidy::analysis
