#include "checker/analysis/Trace.h"

namespace ttidy::analysis {

bool Event::followsSkippedTrips() const {
  for (const LoopTrip *Each = Trip; Each; Each = Each->Outer)
    if (Each->Number == 0)
      return true;
  return false;
}

bool Event::dependsOnTripCount() const {
  for (const LoopTrip *Each = Trip; Each; Each = Each->Outer)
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
