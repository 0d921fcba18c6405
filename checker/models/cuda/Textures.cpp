#include "checker/models/cuda/Textures.h"
#include "checker/models/cuda/KnownIndices.h"
#include "checker/models/cuda/Layouts.h"
#include "checker/models/cuda/MovedPointers.h"

namespace ttidy::analysis::models {
namespace {

/// An array has no addresses; these keep its rows and layers from meeting.
constexpr std::array<int64_t, 3> ArrayStrides = {1, 1LL << 22, 1LL << 39};

/// Keeps each device's bindings of an array of references from the next one's.
constexpr int64_t DeviceStride = 1 << 20;

/// A lent handle is its reference's address, so that it escapes and is followed
/// as that would be, plus this and the number of its snapshot.
constexpr int64_t FirstLent = int64_t{1} << 32;

/// Where a reference's binding is kept, for each device that may be current.
llvm::SmallVector<Target, 2> bindingSlots(Call &C, const Target &Reference) {
  llvm::SmallVector<Target, 2> Slots;
  for (auto [When, Device] : C.state<Devices>().current(Reference.When))
    Slots.push_back(
        {When, Reference.In->Bindings,
         C.State.Terms.add(Reference.Offset, Device->Constant * DeviceStride)});
  return Slots;
}

/// One binding for each place that the pointer can lead to.
Term bind(Call &C, Condition When, const Resource &Viewed,
          llvm::function_ref<void(Binding &)> Complete) {
  Machine &State = C.State;
  Algebra &Terms = State.Terms;
  Term Handle = nullptr;
  for (const Target &At : State.Store.targets(Viewed.Pointer.Sym, When)) {
    Binding &Bound = State.emit(State.Events.Bindings, At.When);
    static_cast<Resource &>(Bound) = Viewed;
    Bound.Reached =
        At.isValid() ? State.validPaths(Viewed.Pointer.Sym, When) : When;
    Bound.Memory = At.In;
    Bound.Offset = At.Offset;
    Bound.Shift = Terms.constant(0);
    Bound.Handle = State.Store.create(ObjectKind::Binding, At.When);
    Bound.Handle->Bound = &Bound;
    Complete(Bound);
    C.state<Textures>().ByMemory[At.In].push_back(&Bound);
    C.state<Devices>().add(Bound.Handle);
    Term Own = State.Store.addressOf(Bound.Handle);
    Handle =
        Handle ? Terms.select(Terms.given(At.When, When), Own, Handle) : Own;
  }
  return Handle ? Handle : Terms.constant(0);
}

void end(Call &C, const Target &What, Release::Cause Why) {
  Release &End = C.State.emit(C.State.Events.Releases, What.When);
  End.What = What.In;
  End.Why = Why;
  Condition &Ended = C.state<Textures>().Ended[What.In];
  Ended = Ended ? C.State.Terms.either(Ended, What.When) : What.When;
  for (Object *Part : C.state<Textures>().Parts.lookup(What.In))
    end(C, {What.When, Part}, Why);
}

void endBinding(Call &C, const Target &Reference, Release::Cause Why) {
  Memory &Store = C.State.Store;
  for (const Target &Slot : bindingSlots(C, Reference))
    for (const Target &Each :
         Store.targets(Store.read(Slot, SizeType.Size).first, Slot.When))
      if (Each.In && Each.In->Bound)
        end(C, Each, Why);
}

void setBinding(Call &C, const Target &Reference, Term Handle) {
  for (const Target &Slot : bindingSlots(C, Reference))
    C.State.store(Slot, SizeType.Size, {Handle});
}

/// Beside a reference's binding: 0 for its declared read mode, else 1 plus
/// whether the driver promotes.
Target promotionSlot(Algebra &Terms, const Target &Reference) {
  return {Reference.When, Reference.In->Bindings,
          Terms.add(Reference.Offset, SizeType.Size)};
}

Owners ownersOf(Machine &State, const Site *Innermost) {
  Owners Found;
  for (const Site *Each = Innermost; Each; Each = Each->Caller) {
    const ir::Function &Method = *Each->Function.Item;
    size_t At = Method.Result.Kind == ir::TypeKind::Aggregate ? 1 : 0;
    if (Method.IsSystem || Method.Class.empty() ||
        At >= Method.Parameters.size())
      continue;
    if (Object *This = State.LatestLocals.lookup(&Method.Locals[At]))
      Found.push_back(State.Store
                          .read({State.Path, This, State.Terms.constant(0)},
                                PointerType.Size)
                          .first);
  }
  return Found;
}

const Sampler *samplerOf(Machine &State, const Target &Reference) {
  Value Fields{
      State.Terms.add(State.Store.addressOf(Reference.In), Reference.Offset)};
  Sampler Now;
  Now.NormalizedCoordinates =
      readSetting(State, Fields, layout::textureReference::Normalized);
  Now.LinearFilter =
      readSetting(State, Fields, layout::textureReference::FilterMode);
  Now.NormalizedRead.Is =
      State.Terms.constant(Reference.In->Global->ReadsNormalized ? 1 : 0);
  if (Term Mode =
          State.Store.read(promotionSlot(State.Terms, Reference), IntType.Size)
              .first;
      Mode->is(1) || Mode->is(2)) {
    Now.NormalizedRead.Is = State.Terms.add(Mode, -1);
    Now.PromotesByDefault = true;
  }
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    Now.AddressModes[Axis] = readSetting(
        State, Fields, layout::textureReference::AddressModes[Axis]);
  return State.keep(Now);
}

Term extentOf(const Binding &Bound, size_t Axis) {
  if (Bound.Shape == Layout::Pitched)
    return Axis == 0 ? Bound.Width : Bound.Height;
  const Allocation *Array = Bound.Memory->Allocated;
  return Array ? Array->Extent[Axis] : nullptr;
}

/// Works out which bytes of the bound memory \p Use touches.
void locate(Machine &State, Access &Use) {
  Algebra &Terms = State.Terms;
  const Binding &Bound = *Use.Texture;
  auto AccessSize = std::max<int64_t>(static_cast<int64_t>(Use.Texel.Size), 1);
  int64_t TexelSize = Bound.Format ? Bound.Format->texelSize() : AccessSize;
  bool IsFetch = Use.Kind == AccessKind::Fetch;
  Term Flag = IsFetch ? Use.Sampling->NormalizedCoordinates.Is : nullptr;
  bool IsNormalized = Flag && Flag->isConstant() && !Flag->is(0) &&
                      Bound.Shape != Layout::Linear;
  std::array<int64_t, 3> Strides = ArrayStrides;
  Strides[0] = IsFetch ? TexelSize : 1;

  Use.Size = IsFetch ? TexelSize : AccessSize;
  Use.Offset = Terms.subtract(Bound.Offset, Bound.Shift);
  for (size_t Axis = 0; Axis < 3; ++Axis) {
    Term Coordinate = Use.Coordinates[Axis];
    if (Axis == 2 && Bound.FirstLayer && Use.Form.Dimensions < 3)
      Coordinate = Coordinate ? Terms.add(Coordinate, Bound.FirstLayer)
                              : Bound.FirstLayer;
    if (!Coordinate) {
      Use.Texels[Axis] = Terms.constant(0);
      continue;
    }
    if (IsNormalized && Axis < Use.Form.Dimensions) {
      Term Extent = extentOf(Bound, Axis);
      Coordinate = Terms.multiply(
          Coordinate, Extent ? Extent : State.unknown(IntType, Lost).Sym);
    }
    Term Texel = Use.Texels[Axis] = Terms.apply(AtomKind::Floor, Coordinate);
    Use.Offset =
        Terms.add(Use.Offset, Axis == 1 && Bound.Shape == Layout::Pitched
                                  ? Terms.multiply(Texel, Bound.Pitch)
                                  : Terms.multiply(Texel, Strides[Axis]));
  }
}

bool dependsOnPath(const Sampler &Fields) {
  const auto &[X, Y, Z] = Fields.AddressModes;
  return llvm::any_of(
      std::array{Fields.NormalizedCoordinates, Fields.LinearFilter,
                 Fields.NormalizedRead, X, Y, Z},
      [](const Setting &Each) { return Each.Is && Each.Is->has(HasSelect); });
}

/// Its fields were read on more paths than lead to the fetch.
const Sampler *narrowed(Machine &State, Sampler Fields, Condition When) {
  auto &[X, Y, Z] = Fields.AddressModes;
  for (Setting *Each : {&Fields.NormalizedCoordinates, &Fields.LinearFilter,
                        &Fields.NormalizedRead, &X, &Y, &Z})
    if (Each->Is) {
      Each->Is = State.Terms.under(Each->Is, When);
      if (Each->AssignedAt && !State.Terms.intersects(Each->WhenAssigned, When))
        Each->AssignedAt = nullptr;
    }
  return State.keep(Fields);
}

void logUse(Machine &State, Access Use, const Target &Handle) {
  const Access &Stamp = State.emitAccess(Use.Kind, Handle, 0, {});
  Use.When = Stamp.When;
  Use.Where = Stamp.Where;
  Use.Order = Stamp.Order;
  Use.Loop = Stamp.Loop;
  // Without a binding, what stands in for the handle tells why there is none.
  Use.Through.Sym =
      Handle.In ? State.Store.addressOf(Handle.In) : Handle.Offset;
  Use.Texture = Handle.In ? Handle.In->Bound : nullptr;
  if (Use.Texture) {
    Use.Memory = Use.Texture->Memory;
    if (!Use.Sampling)
      Use.Sampling = dependsOnPath(Use.Texture->Sampling)
                         ? narrowed(State, Use.Texture->Sampling, Use.When)
                         : &Use.Texture->Sampling;
    if (Use.Memory)
      locate(State, Use);
  }
  State.Running->Accesses.back() = Use;
}

Snapshot takeSnapshot(Call &C, const Target &Reference, bool IsSampled) {
  Snapshot Now{Reference, IsSampled ? samplerOf(C.State, Reference) : nullptr};
  for (const Target &Slot : bindingSlots(C, Reference))
    Now.Bindings.emplace_back(Slot.When, C.State.load(Slot, SizeType));
  return Now;
}

void logUse(Machine &State, Access Use, const Snapshot &Seen, Condition When) {
  Use.Reference = Seen.Reference.In;
  if (Use.Kind == AccessKind::Fetch)
    Use.Sampling = narrowed(State, *Seen.Sampling, State.Path);
  for (auto [OnDevice, Binding] : Seen.Bindings) {
    Use.Through = Binding;
    if (Condition Both = State.Terms.both(OnDevice, When); !Both->isFalse())
      for (const Target &Handle : State.Store.targets(Binding.Sym, Both))
        logUse(State, Use, Handle);
  }
}

void logLentUse(Call &C, const Access &Use, const Target &Handle) {
  Machine &State = C.State;
  const std::deque<Snapshot> &Lent = C.state<Textures>().Lent;
  for (auto [When, Offset] :
       State.Terms.cases(Handle.Offset, Handle.When, limit::Cases)) {
    const int64_t Number = Offset->asConstant().value_or(0) - FirstLent;
    if (Number >= 0 && Number < std::ssize(Lent))
      logUse(State, Use, Lent[Number], When);
    else
      logUse(State, Use, {When, nullptr, State.unknown(SizeType, Lost).Sym});
  }
}

} // namespace

Setting readSetting(Machine &State, Value Struct, Field Member) {
  auto Places = State.targets(Struct);
  if (Places.size() != 1 || !Places[0].In)
    return {};
  Target At = Places[0];
  At.Offset = State.Terms.add(At.Offset, Member.Offset);
  auto [Content, Source] =
      State.Store.read(At, static_cast<int64_t>(Member.Ty.Size));
  Setting Result{Content, nullptr, State.Terms.never()};
  // A store of the whole struct undoes what was assigned before it.
  for (const Assignment *Each = Source;
       Each && Each->IsExplicit &&
       !State.Terms.implies(At.When, Result.WhenAssigned);
       Each = Each->Earlier) {
    Result.AssignedAt = Source->Where;
    Result.WhenAssigned = State.Terms.either(Result.WhenAssigned, Each->When);
  }
  return Result;
}

void Textures::afterKernel(Launch &Running) {
  // A reference was no argument, and each of its handles is a new number.
  llvm::erase_if(Running.Arguments, [&](Term Passed) {
    return !Lenders.empty() && isPointerLike(Passed) &&
           llvm::any_of(State.targets({Passed}), [&](const Target &Each) {
             return Lenders.contains(Each.In);
           });
  });
  findMovedPointers(State, *this, Running);
  findKnownIndices(State, Running);
  if (llvm::any_of(Running.Accesses,
                   [](const Access &Each) { return Each.Reference; }))
    Running.LaunchedBy = ownersOf(State, Running.Where);
}

Term createObject(Call &C, const Resource &Viewed, bool IsSurface,
                  const Sampler &Sampling, llvm::StringRef Name) {
  return bind(C, C.State.Path, Viewed, [&](Binding &Bound) {
    Bound.IsSurface = IsSurface;
    Bound.Sampling = Sampling;
    Bound.Handle->Name = Name;
  });
}

void bindReference(Call &C, Value Reference, const Resource &Viewed,
                   ShiftOut Shift) {
  Machine &State = C.State;
  Algebra &Terms = State.Terms;
  for (const Target &Each : State.targets(Reference)) {
    bool IsKnown = Each.In && Each.In->Bindings;
    if (IsKnown) {
      endBinding(C, Each, Release::Replaced);
    } else {
      // It may be any reference, unless it is the caller's own.
      const UnknownReason *Lost = blameOf(Reference.Sym);
      Gap &Unseen = State.emitTotalGap(UnknownReason::Caller, Each.When);
      Unseen.Why = Lost ? *Lost : Unseen.Why;
      Unseen.MayHideTextureCode = Lost != nullptr;
    }
    Term Handle = bind(C, Each.When, Viewed, [&](Binding &Bound) {
      Bound.Reference = Each.In;
      Bound.BoundBy = ownersOf(State, Bound.Where);
      C.state<Textures>().LatestByReference[Each.In] = &Bound;
      if (IsKnown) {
        Bound.Handle->Name = Each.In->Global->Name;
        Bound.IsSurface =
            Each.In->Global->Space == ir::Storage::SurfaceReference;
      }
      if (!Shift.Address.Sym || Shift.Address.Sym->is(0))
        return;
      if (Bound.Memory && Bound.Memory->Allocated)
        Bound.Shift = Terms.apply(AtomKind::Remainder, Bound.Offset,
                                  Terms.constant(Shift.Alignment));
      for (const Target &Out :
           State.Store.targets(Shift.Address.Sym, Bound.When))
        Bound.ReturnedShift = State.store(Out, SizeType.Size, {Bound.Shift});
    });
    if (IsKnown)
      setBinding(C, Each, Handle);
  }
}

void setPromotion(Call &C, Value Reference, Term Promotes) {
  for (const Target &Each : C.State.targets(Reference))
    if (Each.In && Each.In->Bindings)
      C.State.Store.write(promotionSlot(C.State.Terms, Each), IntType.Size,
                          C.State.Terms.add(Promotes, 1));
}

void unbindReference(Call &C, Value Reference) {
  for (const Target &Each : C.State.targets(Reference))
    if (Each.In && Each.In->Bindings) {
      endBinding(C, Each, Release::Unbound);
      setBinding(C, Each, C.State.Terms.constant(0));
    }
}

Value lendHandle(Call &C, Value Reference) {
  Machine &State = C.State;
  Algebra &Terms = State.Terms;
  auto &Known = C.state<Textures>();
  Term Handle = nullptr;
  for (const Target &Each : State.targets(Reference)) {
    Term Own = Terms.under(Reference.Sym, Each.When);
    if (Each.In && Each.In->Bindings) {
      Own = Terms.add(State.Store.addressOf(Each.In),
                      FirstLent + std::ssize(Known.Lent));
      Known.Lent.push_back(takeSnapshot(C, Each, /*IsSampled=*/true));
      Known.Lenders.insert(Each.In);
    }
    Handle = Handle
                 ? Terms.select(Terms.given(Each.When, State.Path), Own, Handle)
                 : Own;
  }
  return {Handle ? Handle : Reference.Sym, Reference.From};
}

void release(Call &C, Value Handle, Release::Cause Why) {
  for (const Target &Each : C.State.targets(Handle))
    if (Each.In && Each.Offset->is(0))
      end(C, Each, Why);
}

void useTexture(Call &C, Access Use) {
  Machine &State = C.State;
  if (!State.Running)
    return;
  // A handle that can't be followed is our loss, not the library's.
  auto Blame = State.blame(UnknownReason::Imprecision);
  size_t First = State.Running->Accesses.size();
  for (const Target &Each : State.targets(Use.Through)) {
    if (!Each.In || !Each.In->Bindings)
      logUse(State, Use, Each);
    else if (C.state<Textures>().Lenders.contains(Each.In))
      logLentUse(C, Use, Each);
    else
      logUse(State, Use, takeSnapshot(C, Each, Use.Kind == AccessKind::Fetch),
             Each.When);
  }
  auto Cases = llvm::drop_begin(State.Running->Accesses, First);
  // A texture that is not known says nothing against one that is.
  auto IsPromised = [](const Access &Each) {
    return Each.Texture && Each.Texture->Handle->Kind == ObjectKind::Unknown;
  };
  Condition Valid = State.Path;
  for (const Access &Each : Cases)
    if (!Target{nullptr, Each.Memory}.isValid() || IsPromised(Each))
      Valid = State.Terms.without(Valid, Each.When);
  for (Access &Each : Cases)
    Each.Reached = Valid->isFalse() || IsPromised(Each) ? State.Path : Valid;
}

} // namespace ttidy::analysis::models
