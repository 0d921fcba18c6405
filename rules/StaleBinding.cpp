// texture-stale-binding: what was bound now names another buffer.
#include "checker/query/History.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

/// Why the program plainly means the new buffer, as a note.
struct Evidence {
  const Site *Where = nullptr;
  std::string Message;
  Ruling Holds = false;
};

/// The runs in which the launch itself uses the new buffer in a given way.
Condition touches(Inspection &Run, const Launch &In, const MovedPointer &Moved,
                  llvm::function_ref<bool(const Access &)> Counts) {
  const Binding &Bound = *Moved.Texture;
  Condition Any = Run.Terms.never();
  for (const Access &Each : In.Accesses)
    if (Each.Memory == Moved.Now.In && Counts(Each) &&
        (Moved.Now.In != Bound.Memory ||
         Run.Meetings.of(Moved.Now.When, In, Each, Moved.Now.Offset,
                         Bound.span(Run.Terms)) > Overlap::Unproven))
      Any = Run.Terms.either(Any, Run.onHost(Each.When));
  return Any;
}

/// Whether the launch writes through a surface that was left behind as well.
bool isOnStaleSurface(const Launch &In, const Access &Write) {
  return Write.Texture && llvm::any_of(In.Moved, [&](const MovedPointer &Each) {
           return Each.Texture == Write.Texture &&
                  Each.What != MovedPointer::HandleSource;
         });
}

/// The latest launch of this kernel that had the texture on the buffer that its
/// expression named; null if there is none.
const Launch *lastFetchUnmoved(Inspection &Run, const Launch &In,
                               const MovedPointer &Moved) {
  for (const Touch &Read : llvm::reverse(Run.readsOf(Moved.Texture->Memory)))
    if (Read.ByLaunch && Read.At->Time < In.Time &&
        Read.ByLaunch->Kernel.Item == In.Kernel.Item &&
        Read.ByAccess->Texture == Moved.Texture &&
        llvm::none_of(
            Read.ByLaunch->Moved,
            [&](const MovedPointer &Each) {
              return Each.Texture == Moved.Texture;
            }))
      return Read.ByLaunch;
  return nullptr;
}

/// Whether \p Write may bring its data from \p Source.
bool takesFrom(const Touch &Write, const Object &Source) {
  if (Write.ByTransfer)
    return Write.ByTransfer->From == &Source ||
           Write.ByTransfer->How >= Transfer::HostAccess;
  return llvm::any_of(Write.ByLaunch->Accesses, [&](const Access &Each) {
    return Each.isRead() && Each.Memory == &Source;
  });
}

/// Whether a library's caller had a turn between the bind and the move.
bool isMovedByAnotherCall(const Trace &Events, const MovedPointer &Moved) {
  return !Events.IsWholeProgram && Moved.MovedBy && !Moved.IsOfLaterPass &&
         llvm::any_of(Events.Gaps, [&](const Gap &Each) {
           return Each.Why.Why == UnknownReason::Caller &&
                  Each.Time > Moved.Texture->Time &&
                  Each.Time < Moved.MovedBy->Time;
         });
}

/// Whether the code that bound it has come round again, with another pointer,
/// and has passed the bind by.
bool isBoundOnFirstPassOnly(Inspection &Run, const Launch &In,
                            const MovedPointer &Moved) {
  bool SharesLoop = false;
  for (const LoopIteration *Then = Moved.Texture->Iteration; Then;
       Then = Then->Outer)
    for (const LoopIteration *Now = In.Iteration; Now; Now = Now->Outer)
      SharesLoop |= Then != Now && Then->Loop->At == Now->Loop->At;
  return Moved.What == MovedPointer::BoundExpression &&
         (Moved.IsOfLaterPass || SharesLoop) &&
         lastFetchUnmoved(Run, In, Moved);
}

/// One call that we don't follow gave the old pointer, and then the new one.
bool comeFromOneCall(const Object &Old, const Object &New) {
  const UnknownReason *First = blameOf(Old.Address);
  const UnknownReason *Second = blameOf(New.Address);
  return First && Second && First->Where && Second->Where &&
         First->Where->At == Second->Where->At && First->Why == Second->Why &&
         First->Where->At->Code == ir::Opcode::Call &&
         (First->Why == UnknownReason::MissingCode ||
          First->Why == UnknownReason::HitLimit);
}

/// A container of the C++ library was handed the pointer, as a pool's is.
bool isOnlyKept(const Touch &Write) {
  const UnknownReason *Why =
      Write.ByTransfer ? Write.ByTransfer->Unseen : nullptr;
  const ir::Function *Callee =
      Why && Why->Where ? Why->Where->callee() : nullptr;
  return Why &&
         (Why->Why == UnknownReason::Library ||
          (Callee && Callee->IsSystem && Callee->HasBody && !Callee->IsKernel &&
           Why->Why != UnknownReason::LibraryResource));
}

/// A kernel or copy has put newer data into the new buffer than the old holds.
Evidence writtenSince(Inspection &Run, const Launch &In,
                      const MovedPointer &Moved, Condition When) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Moved.Texture;
  Evidence Best;
  // Where both are written, it is evidence enough that the texture was right
  // and then stayed behind.
  const Launch *Current = Moved.What == MovedPointer::BoundExpression
                              ? lastFetchUnmoved(Run, In, Moved)
                              : nullptr;
  for (const Touch &New : llvm::reverse(Run.writesTo(Moved.Now.In))) {
    if (New.At->Time >= In.Time || New.At->Time < Bound.Time ||
        (New.ByTransfer && New.ByTransfer->How == Transfer::UnknownCode))
      continue;
    const bool IsSinceFetch = Current && New.At->Time > Current->Time;
    Condition IsNewer = Terms.both(When, New.When);
    for (const Touch &Old : Run.writesTo(Bound.Memory))
      if (Old.At->Time >= New.At->Time && Old.At->Time < In.Time &&
          !isOnlyKept(Old) &&
          (!IsSinceFetch ||
           (Old.At != New.At && takesFrom(Old, *Moved.Now.In))) &&
          !(Old.ByLaunch && isOnStaleSurface(*Old.ByLaunch, *Old.ByAccess)))
        IsNewer =
            Terms.without(IsNewer, Old.At->dependsOnIterationCount() &&
                                           !New.At->dependsOnIterationCount()
                                       ? Terms.always()
                                       : Old.When);
    // Setting up two buffers with a texture each says nothing of which is
    // meant.
    if (!New.ByLaunch && !IsSinceFetch)
      IsNewer = Terms.without(IsNewer, Moved.HasOwnTexture);
    if (Ruling Holds = Run.isEvident(IsNewer, In.When); !Holds.isNo())
      Best = {New.At->Where, "the newer data was written to it here", Holds};
    if (Best.Holds.isYes())
      break;
  }
  return Best;
}

/// A handle was copied once, and now the launch writes the buffer behind it.
bool isLeftBehind(Inspection &Run, const Launch &In,
                  const MovedPointer &Moved) {
  return llvm::any_of(Run.writesTo(Moved.Texture->Memory), [&](const Touch &W) {
    return W.ByLaunch == &In && Run.Terms.intersects(W.When, Moved.Now.When);
  });
}

Condition isPassed(Inspection &Run, const Launch &In,
                   const MovedPointer &Moved) {
  Term Pointer = Run.Terms.add(Moved.Now.In->Address, Moved.Now.Offset);
  Condition Any = Run.Terms.never();
  for (Term Argument : In.Arguments)
    if (isPointerLike(Argument))
      for (const Case &Each :
           Run.Terms.cases(Argument, Moved.Now.When, limit::PointerTargets))
        if (Each.Value == Pointer || (Each.Value == Moved.Now.In->Address &&
                                      Moved.Now.In != Moved.Texture->Memory))
          Any = Run.Terms.either(Any, Each.When);
  // A cursor that the kernel reads through is no new buffer.
  if (Moved.Now.In == Moved.Texture->Memory)
    Any = Run.Terms.without(
        Any, touches(Run, In, Moved, [](const Access &) { return true; }));
  return Any;
}

Evidence findEvidence(Inspection &Run, const Launch &In,
                      const MovedPointer &Moved) {
  Algebra &Terms = Run.Terms;
  if (Moved.What == MovedPointer::HandleSource && !isLeftBehind(Run, In, Moved))
    return {};
  Condition When = Terms.without(
      Moved.Now.When, touches(Run, In, Moved, [&](const Access &Each) {
        return Each.isWrite() ? !isOnStaleSurface(In, Each)
                              : Each.Kind == AccessKind::Fetch;
      }));
  Condition IsFreed = Terms.never();
  const Site *Free = nullptr;
  for (const Release *End : Run.releasesOf(Moved.Texture->Memory))
    if (End->Why == Release::Freed && End->Time < In.Time &&
        Terms.intersects(End->When, When)) {
      IsFreed = Terms.either(IsFreed, End->When);
      Free = End->Where;
    }
  // An old buffer that the kernel reads beside the new one, under a name of its
  // own, is meant.
  const Condition LoadsNew =
      touches(Run, In, Moved, [](const Access &Each) { return Each.isRead(); });
  if (Moved.Now.In != Moved.Texture->Memory && !isLeftBehind(Run, In, Moved) &&
      !lastFetchUnmoved(Run, In, Moved))
    When = Terms.without(
        When, Terms.without(Terms.both(LoadsNew, Moved.KeepsOld), IsFreed));
  Evidence Best = writtenSince(Run, In, Moved, When);
  auto Consider = [&](const Site *Where, const char *Message, Condition Shows) {
    if (Best.Holds.isYes())
      return;
    if (Ruling Holds = Run.isEvident(Shows, In.When); !Holds.isNo())
      Best = {Where, Message, Holds};
  };
  When = Terms.without(When, Moved.HasOwnTexture);
  if (Moved.What == MovedPointer::BesideHandle)
    Consider(Moved.MovedBy->Where,
             "the pointer is kept beside the texture's handle", When);
  Consider(In.Where, "the new buffer is passed to the launch",
           Terms.both(When, isPassed(Run, In, Moved)));
  if (Free && !Run.Events.IsWholeProgram)
    Consider(Free, "the old buffer is freed here", Terms.both(When, IsFreed));
  if (isMovedByAnotherCall(Run.Events, Moved) &&
      lastFetchUnmoved(Run, In, Moved))
    Consider(Moved.MovedBy->Where, "nothing makes the texture anew after this",
             Terms.without(When, Moved.KeepsOld));
  if (isBoundOnFirstPassOnly(Run, In, Moved))
    Consider(Moved.Texture->Where, "this ran only the first time round",
             Terms.without(When, LoadsNew));
  return Best;
}

/// Whether an earlier call could get to the fetch with no bind at all. Then its
/// arguments decide on the bind, and they are the caller's to get right.
bool isLeftToCaller(Inspection &Run, const Launch &In, const Access &Fetch) {
  return llvm::any_of(Run.Events.Launches, [&](const Launch &Earlier) {
    return Earlier.Time < In.Time && Earlier.Where->At == In.Where->At &&
           llvm::any_of(
               Earlier.Accesses,
               [&](const Access &Use) {
                 return Use.Where->At == Fetch.Where->At && !Use.Texture &&
                        !isUnsetHandle(Use.Through.Sym) &&
                        Run.Terms.intersects(Use.When, Run.hasThreads(Earlier));
               });
  });
}

bool liesInsideBinding(Inspection &Run, const MovedPointer &Moved) {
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

/// Whether the user's function that \p Call calls does nothing on the device
/// but make \p Bound.
bool onlyCreates(const Trace &Events, const Site &Call, const Binding &Bound) {
  auto HasOther = [&](const auto &All) {
    return llvm::any_of(All, [&](const Event &Each) {
      const Site *Step = Each.Where;
      while (Step && Step->At != Call.At)
        Step = Step->Caller;
      return Step && Each.Where->At != Bound.Where->At;
    });
  };
  return !HasOther(Events.Allocations) && !HasOther(Events.Bindings) &&
         !HasOther(Events.Releases) && !HasOther(Events.Transfers) &&
         !HasOther(Events.Launches);
}

bool readAlike(const Binding &A, const Binding &B) {
  auto TermsOf = [](const Binding &Of) {
    const Sampler &Modes = Of.Sampling;
    return std::array{Of.Size,
                      Of.Width,
                      Of.Height,
                      Of.FirstLayer,
                      Modes.NormalizedCoordinates.Is,
                      Modes.LinearFilter.Is,
                      Modes.NormalizedRead.Is,
                      Modes.AddressModes[0].Is,
                      Modes.AddressModes[1].Is,
                      Modes.AddressModes[2].Is};
  };
  return A.Shape == B.Shape && TermsOf(A) == TermsOf(B) && A.Format &&
         B.Format && describe(*A.Format) == describe(*B.Format);
}

/// An object like the stale one, on the new buffer, that no launch uses.
const Binding *findSpare(const Trace &Events, const MovedPointer &Moved) {
  for (const Binding &Other : Events.Bindings) {
    auto Uses = [&](const Launch &In) {
      return llvm::any_of(In.Accesses, [&](const Access &Each) {
        return Each.Texture == &Other;
      });
    };
    if (!Other.Reference && !Other.IsSurface && Other.Memory == Moved.Now.In &&
        Other.Offset == Moved.Now.Offset && readAlike(Other, *Moved.Texture) &&
        llvm::none_of(Events.Launches, Uses))
      return &Other;
  }
  return nullptr;
}

void hintAtRenewal(const Trace &Events, const Launch &In,
                   const MovedPointer &Moved, const Site *MovedAt,
                   Diagnostic &Found) {
  const Binding &Bound = *Moved.Texture;
  if (Moved.What != MovedPointer::BoundExpression)
    return;
  if (Bound.Reference) {
    Found.hint(FixHint::Kind::Repeat,
               {Bound.Where, siteBeside(In.Where, Bound.Where),
                MovedAt ? MovedAt : Bound.Where});
    return;
  }
  const Site *Creation = Bound.Where->inUserCode();
  while (Creation && !siteBeside(In.Where, Creation))
    Creation = Creation->Caller;
  if (!Creation || (Creation != Bound.Where->inUserCode() &&
                    !onlyCreates(Events, *Creation, Bound)))
    return;
  const Site *Move = siteBeside(MovedAt, Creation);
  llvm::SmallVector<const Site *, 4> Sites{
      Creation, siteBeside(In.Where, Creation), Move ? Move : Creation};
  if (const Binding *Spare = findSpare(Events, Moved))
    if (const Site *Made = siteBeside(Spare->Where, Creation))
      Sites.push_back(Made);
  const ir::Type &Result = Creation->At->Ty;
  Found.hint(FixHint::Kind::Recreate, Sites,
             Result.Kind == Result.ElementKind && Result.Size == 8 ? "handle"
                                                                   : "");
}

} // namespace

void checkStaleBinding(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    for (const MovedPointer &Moved : In.Moved) {
      const Access &Fetch = *llvm::find_if(In.Accesses, [&](auto &Each) {
        return Each.Texture == Moved.Texture;
      });
      Ruling IsInView = Run.followsNoSkip(In, Fetch);
      if (IsInView.isNo() || Moved.Texture->IsSurface ||
          liesInsideBinding(Run, Moved) ||
          (Moved.IsOfLaterPass && !Run.Events.IsWholeProgram &&
           isLeftToCaller(Run, In, Fetch)))
        continue;
      Evidence Why = findEvidence(Run, In, Moved);
      // A pointer that we lost may still be the old one.
      if (!Run.confirms(
              Why.Holds.andAlso([&] { return IsInView; })
                  .andAlso(
                      [&] { return Run.isEvident(Moved.Now.When, In.When); })
                  .andAlso([&] {
                    return Moved.Now.In->isUnknown(Lost | Foreign) &&
                                   !(isBoundOnFirstPassOnly(Run, In, Moved) &&
                                     comeFromOneCall(*Moved.Texture->Memory,
                                                     *Moved.Now.In))
                               ? Run.unknownAs(Moved.Now.In->Address)
                               : true;
                  })))
        continue;
      const Binding &Bound = *Moved.Texture;
      std::string Name = Moved.Spelling.empty() ? describeMemory(Bound)
                                                : "'" + Moved.Spelling + "'";
      if (!Name.starts_with('\''))
        Name = "the pointer that it was made from";
      const Site *MovedAt = Moved.MovedBy ? Moved.MovedBy->Where : nullptr;
      // A parameter changes where its function is called.
      if (MovedAt && Moved.MovedBy->IsArgument && MovedAt->Caller)
        MovedAt = MovedAt->Caller;
      Run.report(*In.Where, describe(In) + " fetches the old buffer through " +
                                describe(Bound) + ", though " + Name +
                                " points to another buffer")
          .causedBy({Bound.Where, MovedAt})
          .binding(Bound)
          .note(MovedAt, Name + " changes here, and the texture does not "
                                "follow it")
          .note(Why.Where, Why.Message)
          .access(Fetch, "the kernel fetches the old buffer here")
          .context(In)
          .advise(Moved.What == MovedPointer::HandleSource
                      ? "take the handle anew before each launch"
                  : Bound.Reference
                      ? "bind the texture again after the pointer changes"
                      : "give each buffer its own texture object and move the "
                        "handle with the pointer, or create the object anew");
      hintAtRenewal(Run.Events, In, Moved, MovedAt, Run.Diagnostics.back());
      Run.Diagnostics.back().Since = In.Time;
    }
  });
}

} // namespace ttidy::analysis::rules
