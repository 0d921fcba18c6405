// texture-stale-binding: what was bound now names another buffer.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

/// Why the program plainly means the new buffer, as a note.
struct Evidence {
  const Site *Where = nullptr;
  std::string Message;
};

bool touches(Inspection &Run, const Launch &In, const Drift &Moved,
             llvm::function_ref<bool(const Access &)> Counts) {
  const Binding &Bound = *Moved.Texture;
  return llvm::any_of(In.Accesses, [&](const Access &Each) {
    if (Each.Memory != Moved.Now.In || !Counts(Each) ||
        !Run.Terms.intersects(Each.When, Moved.Now.When))
      return false;
    return Moved.Now.In != Bound.Memory ||
           overlapOf(Run.Terms, Moved.Now.When, In, Each, Moved.Now.Offset,
                     Bound.span(Run.Terms)) != Overlap::Disjoint;
  });
}

bool hasOwnTexture(Inspection &Run, const Launch &In, const Drift &Moved) {
  return llvm::any_of(Run.Events.Bindings, [&](const Binding &Other) {
    return Other.Memory == Moved.Now.In && Other.Offset == Moved.Now.Offset &&
           !Other.IsSurface &&
           Run.Terms.intersects(Run.liveAt(Other, In.Time), Moved.Now.When);
  });
}

/// A kernel or copy has put newer data into the new buffer than the old holds.
std::optional<Evidence> writtenSince(Inspection &Run, const Launch &In,
                                     const Drift &Moved) {
  const Binding &Bound = *Moved.Texture;
  const Touch *New = Run.lastWrite(Moved.Now.In, In.Time, Moved.Now.When);
  const Touch *Old = Run.lastWrite(Bound.Memory, In.Time, Moved.Now.When);
  if (!New || New->At->Time < Bound.Time ||
      (Old && Old->At->Time >= New->At->Time) ||
      (New->ByTransfer && New->ByTransfer->How == Transfer::UnknownCode))
    return std::nullopt;
  // Setting up two buffers with a texture each says nothing of which is meant.
  if (!New->ByLaunch && hasOwnTexture(Run, In, Moved))
    return std::nullopt;
  return Evidence{New->At->Where, "the newer data was written to it here"};
}

/// A handle was copied once, and is used again after its source has moved on.
bool isLeftBehind(Inspection &Run, const Launch &In, const Drift &Moved) {
  return llvm::any_of(Run.writesTo(Moved.Texture->Memory), [&](const Touch &W) {
    return W.ByLaunch == &In && Run.Terms.intersects(W.When, Moved.Now.When);
  });
}

std::optional<Evidence> findEvidence(Inspection &Run, const Launch &In,
                                     const Drift &Moved) {
  if (Moved.ServesAnotherTexture || In.followsSkippedTrips() ||
      touches(Run, In, Moved, [](const Access &Each) {
        return Each.isWrite() || Each.Kind == AccessKind::Fetch;
      }))
    return std::nullopt;
  std::optional<Evidence> Written = writtenSince(Run, In, Moved);
  if (Moved.What == Drift::HandleSource)
    return isLeftBehind(Run, In, Moved) ? Written : std::nullopt;
  if (Written || hasOwnTexture(Run, In, Moved))
    return Written;
  if (Moved.What == Drift::BesideHandle)
    return Evidence{Moved.MovedBy->Where,
                    "the pointer is kept beside the texture's handle"};
  // A cursor that walks through the bound range is no new buffer.
  Term Pointer = Run.Terms.add(Moved.Now.In->Address, Moved.Now.Offset);
  auto IsPointer = [&](Term Passed) {
    return Run.Terms.under(Passed, Moved.Now.When) == Pointer;
  };
  if (llvm::any_of(In.Arguments, IsPointer) &&
      (Moved.Now.In != Moved.Texture->Memory ||
       !touches(Run, In, Moved, [](const Access &) { return true; })))
    return Evidence{In.Where, "the new buffer is passed to the launch"};
  return std::nullopt;
}

bool liesInsideBinding(Inspection &Run, const Drift &Moved) {
  const Binding &Bound = *Moved.Texture;
  if (Moved.Now.In != Bound.Memory)
    return false;
  Term Span = Bound.span(Run.Terms);
  Term Step = Run.Terms.subtract(Moved.Now.Offset, Bound.Offset);
  if (Run.Terms.bounds(Step).High < 0)
    return false;
  return !Span || (Run.Terms.bounds(Run.Terms.subtract(Step, Span)).Low < 0 &&
                   Run.Terms.subtract(Step, Span) != Span);
}

} // namespace

void checkStaleBinding(Inspection &Run) {
  for (const Launch &In : Run.Events.Launches)
    for (const Drift &Moved : In.Drifts) {
      if (liesInsideBinding(Run, Moved) ||
          !Run.isEvident(Moved.Now.When, In.When))
        continue;
      std::optional<Evidence> Why = findEvidence(Run, In, Moved);
      if (!Why)
        continue;
      const Binding &Bound = *Moved.Texture;
      std::string Name = Moved.Spelling.empty() ? describeMemory(Bound)
                                                : "'" + Moved.Spelling + "'";
      const Site *MovedAt = Moved.MovedBy ? Moved.MovedBy->Where : nullptr;
      Run.report(*In.Where, describe(In) + " fetches the old buffer through " +
                                describe(Bound) + ", though " + Name +
                                " has come to name another")
          .causedBy({Bound.Where, MovedAt})
          .binding(Bound)
          .note(MovedAt, Name + " changes here, and the texture does not "
                                "follow it")
          .note(Why->Where, Why->Message)
          .note(llvm::find_if(In.Accesses,
                              [&](auto &A) { return A.Texture == &Bound; })
                    ->Where,
                "the kernel fetches the old buffer here")
          .context(In)
          .mend(Moved.What == Drift::HandleSource
                    ? "take the handle anew before each launch"
                : Bound.Reference
                    ? "bind the texture again after the pointer changes"
                    : "give each buffer its own texture object and move the "
                      "handle with the pointer, or create the object anew");
    }
}

} // namespace ttidy::rules
