#include "checker/analysis/Textures.h"

namespace ttidy::analysis {
namespace {

constexpr int64_t TextureAlignment = 512;
/// An array has no addresses; these keep its rows and layers from meeting.
constexpr std::array<int64_t, 3> ArrayStrides = {1, 1LL << 22, 1LL << 39};

/// Keeps each device's bindings of an array of references from the next one's.
constexpr int64_t DeviceStride = 1 << 20;

Target bindingSlot(Machine &State, const Target &Reference) {
  return {Reference.When, Reference.In->Bindings,
          State.Terms.add(Reference.Offset,
                          State.Selected.current() * DeviceStride)};
}

/// One binding for each place that the pointer can lead to.
Term bind(Machine &State, Condition When, const Resource &Viewed,
          llvm::function_ref<void(Binding &)> Complete) {
  Algebra &Terms = State.Terms;
  Term Handle = nullptr;
  for (const Target &At : State.Store.targets(Viewed.Pointer.Sym, When)) {
    Binding &Bound = State.emit(State.Events.Bindings, At.When);
    static_cast<Resource &>(Bound) = Viewed;
    Bound.Reached = When;
    Bound.Memory = At.In;
    Bound.Offset = At.Offset;
    Bound.Shift = Terms.constant(0);
    Bound.Handle = State.Store.create(ObjectKind::Binding, At.When);
    Bound.Handle->Bound = &Bound;
    Complete(Bound);
    Term Own = State.Store.addressOf(Bound.Handle);
    Handle =
        Handle ? Terms.select(Terms.given(At.When, When), Own, Handle) : Own;
  }
  return Handle ? Handle : Terms.constant(0);
}

void endBinding(Machine &State, const Target &Reference, Release::Cause Why) {
  Term Old = State.Store.read(bindingSlot(State, Reference), 8).first;
  for (const Target &Each : State.Store.targets(Old, Reference.When))
    if (Each.In && Each.In->Bound) {
      Release &End = State.emit(State.Events.Releases, Each.When);
      End.What = Each.In;
      End.Why = Why;
    }
}

const Sampler *samplerOf(Machine &State, const Target &Reference) {
  Value Fields{
      State.Terms.add(State.Store.addressOf(Reference.In), Reference.Offset)};
  Sampler Now;
  Now.NormalizedCoordinates =
      readSetting(State, Fields, ReferenceField::Normalized);
  Now.LinearFilter = readSetting(State, Fields, ReferenceField::FilterMode);
  Now.NormalizedRead.Is =
      State.Terms.constant(Reference.In->Global->ReadsNormalized ? 1 : 0);
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    Now.AddressModes[Axis] =
        readSetting(State, Fields, ReferenceField::AddressModes + (4 * Axis));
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

void logUse(Machine &State, Access Use, const Target &Handle) {
  const Access &Stamp = State.emitAccess(Use.Kind, Handle, 0, Use.Through);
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
      Use.Sampling = &Use.Texture->Sampling;
    if (Use.Memory)
      locate(State, Use);
  }
  State.Running->Accesses.back() = Use;
}

} // namespace

Setting readSetting(Machine &State, Value Struct, int64_t Offset) {
  auto Places = State.targets(Struct);
  if (Places.size() != 1 || !Places[0].In)
    return {};
  Target At = Places[0];
  At.Offset = State.Terms.add(At.Offset, Offset);
  auto [Content, Source] = State.Store.read(At, 4);
  return {Content, Source && Source->IsExplicit ? Source->Where : nullptr};
}

Term createObject(Machine &State, const Resource &Viewed, bool IsSurface,
                  const Sampler &Sampling, llvm::StringRef Name) {
  return bind(State, State.Path, Viewed, [&](Binding &Bound) {
    Bound.IsSurface = IsSurface;
    Bound.Sampling = Sampling;
    Bound.Name = Name;
  });
}

void bindReference(Machine &State, Value Reference, const Resource &Viewed,
                   Value ShiftOut) {
  Algebra &Terms = State.Terms;
  for (const Target &Each : State.targets(Reference)) {
    bool IsKnown = Each.In && Each.In->Bindings;
    if (IsKnown)
      endBinding(State, Each, Release::Replaced);
    else
      State.emit(State.Events.Gaps, Each.When);
    Term Handle = bind(State, Each.When, Viewed, [&](Binding &Bound) {
      Bound.Reference = Each.In;
      if (IsKnown) {
        Bound.Name = Each.In->Global->Name;
        Bound.IsSurface =
            Each.In->Global->Space == ir::Storage::SurfaceReference;
      }
      if (ShiftOut.Sym->is(0))
        return;
      if (Bound.Memory && Bound.Memory->Allocated)
        Bound.Shift = Terms.apply(AtomKind::Remainder, Bound.Offset,
                                  Terms.constant(TextureAlignment));
      for (const Target &Out : State.Store.targets(ShiftOut.Sym, Bound.When))
        Bound.ReturnedShift = State.store(Out, 8, {Bound.Shift});
    });
    if (IsKnown)
      State.store(bindingSlot(State, Each), 8, {Handle});
  }
}

void unbindReference(Machine &State, Value Reference) {
  for (const Target &Each : State.targets(Reference))
    if (Each.In && Each.In->Bindings) {
      endBinding(State, Each, Release::Unbound);
      State.store(bindingSlot(State, Each), 8, {State.Terms.constant(0)});
    }
}

void release(Machine &State, Value Handle, Release::Cause Why) {
  for (const Target &Each : State.targets(Handle))
    if (Each.In && Each.Offset->is(0)) {
      Release &End = State.emit(State.Events.Releases, Each.When);
      End.What = Each.In;
      End.Why = Why;
    }
}

void useTexture(Machine &State, Access Use) {
  if (!State.Running)
    return;
  for (const Target &Each : State.targets(Use.Through)) {
    if (!Each.In || !Each.In->Bindings) {
      logUse(State, Use, Each);
      continue;
    }
    Access ByReference = Use;
    ByReference.Reference = Each.In;
    if (Use.Kind == AccessKind::Fetch)
      ByReference.Sampling = samplerOf(State, Each);
    Value Slot = State.load(bindingSlot(State, Each), SizeType);
    ByReference.Through = Slot;
    for (const Target &Handle : State.Store.targets(Slot.Sym, Each.When))
      logUse(State, ByReference, Handle);
  }
}

} // namespace ttidy::analysis
