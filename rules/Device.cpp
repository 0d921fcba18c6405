// texture-device: a texture is fetched on another device than its own.
#include "checker/query/History.h"
#include "checker/query/HostThreads.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

/// The bind that a reference has on some device, if it has none on this one.
const Binding *bindElsewhere(Inspection &Run, const Launch &In,
                             const Access &Use) {
  if (!Use.Reference || !Run.Events.IsWholeProgram || lastBindOrUnbind(Use) ||
      Use.Through.Sym->has(Lost | Foreign))
    return nullptr;
  const Binding *Latest = nullptr;
  for (const Binding &Bound : Run.Events.Bindings) {
    if (Bound.Reference != Use.Reference || Bound.Time > In.Time)
      continue;
    if (areOnOtherDevices(Run.Terms, Bound, In, Bound.When)->isFalse())
      return nullptr;
    Latest = &Bound;
  }
  return Latest && Run.confirms(
                       Run.isFullySeen(Use.Reference, {0, In.Time, Use.When}))
             ? Latest
             : nullptr;
}

/// Says whether it reported that \p Made was on another device.
bool compare(Inspection &Run, const Launch &In, const Access &Use,
             const Binding &Bound, const Event &Made) {
  Condition When = areOnOtherDevices(Run.Terms, Made, In,
                                     Run.Terms.both(Made.When, Use.When));
  if (When->isFalse() || !Run.confirms(Run.followsNoSkip(In, Use).andAlso([&] {
        return Run.isEvident(When, Use, Lost | Foreign);
      })))
    return false;
  auto NameOf = [&](const Event &Each) {
    return "device " +
           std::to_string(Run.Terms.cases(Each.Device, When, limit::Cases)
                              .front()
                              .Value->Constant);
  };
  Diagnostic &Result = Run.report(
      *In.Where, describe(In) + " runs on " + NameOf(In) + ", but " +
                     (&Made == &Bound ? "" : "the array of ") +
                     describe(Bound) + " belongs to " + NameOf(Made));
  Result.causedBy({Made.Where}).binding(Bound).fetch(Use).context(In);
  // texture-lifetime knows an unbound reference by its declaration.
  if (!Use.Texture)
    Result.Bind =
        placeOf(*Use.Reference->Global.Unit, Use.Reference->Global->Loc);
  Result.advise(
      Made.Thread != In.Thread
          ? "call cudaSetDevice in each thread; a new one starts on device 0"
          : "make a texture on each device that fetches it, after "
            "cudaSetDevice");
  return true;
}

} // namespace

void checkDevice(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    for (const Access &Use : In.Accesses) {
      const Binding *Bound = Use.Texture || !Use.usesTexture()
                                 ? Use.Texture
                                 : bindElsewhere(Run, In, Use);
      if (!Bound || compare(Run, In, Use, *Bound, *Bound))
        continue;
      // Peers can share other memory, but no array.
      if (Use.Memory && Use.Memory->Kind == ObjectKind::Array &&
          Use.Memory->Allocated->Extent[0])
        compare(Run, In, Use, *Bound, *Use.Memory->Allocated);
    }
  });
}

} // namespace ttidy::analysis::rules
