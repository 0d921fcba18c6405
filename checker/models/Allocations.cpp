// Device, pinned and managed memory and arrays, in the runtime and the driver.
#include "checker/models/Effects.h"

namespace ttidy::models {
namespace {

constexpr int64_t UsualPitchGrain = 512;

Model linear(ObjectKind Kind) {
  return succeeding(Role::Allocates,
                    [Kind](Call &C) { allocateInto(C, 0, Kind, C[1].Sym); });
}

/// Returns the pitch. It is a symbol, since a program can't count on its value.
Term allocatePitched(Call &C, Term RowSize, Term Rows) {
  Algebra &Terms = C.State.Terms;
  Term Pitch = Terms.symbol(
      RowSize->Traits & AnyUnknown,
      Interval::atLeast(std::max<int64_t>(Terms.bounds(RowSize).Low, 1)));
  Pitch->asAtom()->MultipleOf = UsualPitchGrain;
  Pitch->asAtom()->Typical = Terms.multiply(
      Terms.apply(AtomKind::Quotient, Terms.add(RowSize, UsualPitchGrain - 1),
                  Terms.constant(UsualPitchGrain)),
      UsualPitchGrain);
  Allocation &Made =
      allocateInto(C, 0, ObjectKind::Device, Terms.multiply(Pitch, Rows));
  Made.RowSize = RowSize;
  Made.Pitch = Pitch;
  return Pitch;
}

void mallocPitch(Call &C) {
  setField(C, C[1], 0, allocatePitched(C, C[2].Sym, C[3].Sym));
}

void malloc3D(Call &C) {
  Term Width = field(C, C[1], 0).Sym;
  Term Height = field(C, C[1], 8).Sym;
  Term Rows = C.State.Terms.multiply(Height, field(C, C[1], 16).Sym);
  setField(C, C[0], 8, allocatePitched(C, Width, Rows));
  setField(C, C[0], 16, Width);
  setField(C, C[0], 24, Height);
}

void allocateArray(Call &C, std::optional<ChannelFormat> Format,
                   std::array<Term, 3> Extent, Term Flags) {
  Allocation &Made = allocateInto(C, 0, ObjectKind::Array, nullptr);
  Made.Format = Format;
  Made.Extent = Extent;
  Made.Flags = Flags;
}

std::array<Term, 3> extentAt(Call &C, Value Struct) {
  return {field(C, Struct, 0).Sym, field(C, Struct, 8).Sym,
          field(C, Struct, 16).Sym};
}

void mallocArray(Call &C) {
  allocateArray(C, channelFormat(C, C[1]),
                {C[2].Sym, C[3].Sym, C.State.Terms.constant(0)}, C[4].Sym);
}

Model array3D(size_t FlagsAt) {
  return succeeding(Role::Allocates, [FlagsAt](Call &C) {
    allocateArray(C, channelFormat(C, C[1]), extentAt(C, C[2]), C[FlagsAt].Sym);
  });
}

Model driverArray(bool HasDepth) {
  return succeeding(Role::Allocates, [HasDepth](Call &C) {
    int64_t FormatAt = HasDepth ? 24 : 16;
    allocateArray(
        C,
        driverFormat(field(C, C[1], FormatAt, IntType).Sym,
                     field(C, C[1], FormatAt + 4, IntType).Sym),
        {field(C, C[1], 0).Sym, field(C, C[1], 8).Sym,
         HasDepth ? field(C, C[1], 16).Sym : C.State.Terms.constant(0)},
        HasDepth ? field(C, C[1], 32, IntType).Sym : C.State.Terms.constant(0));
  });
}

// Which level a fetch reads is not followed, so a level is memory of its own,
// and the whole may be filled through it.
void getMipmapLevel(Call &C) {
  Machine &State = C.State;
  State.handOver(C[1], ToTheEnd, Reach::WritesAll);
  Value Level = State.recall(C[1], "level", {C[2].Sym}, [&] {
    Allocation &Made = allocate(C, ObjectKind::Array, nullptr);
    Made.Name = writtenName(C, 0);
    if (Object *Whole = State.onlyTarget(C[1]); Whole && Whole->Allocated)
      Made.Format = Whole->Allocated->Format;
    return Value{Made.Memory->Address};
  });
  State.store(C[0], PointerType, Level);
  State.handOver(Level, ToTheEnd, Reach::WritesAll);
}

/// Asked twice, a mapped graphics resource gives the same memory.
void getMapped(Call &C, Value Mapped, std::vector<Term> Part) {
  C.State.store(C[0], PointerType,
                C.State.recall(Mapped, "mapped", std::move(Part), [&] {
                  return C.State.unknown(PointerType, Foreign);
                }));
}

void describeArray(Call &C, Value Descriptor, Value Array) {
  Object *Known = C.State.onlyTarget(Array);
  if (Known && Known->Allocated && Known->Allocated->Format)
    setChannelFormat(C, Descriptor, *Known->Allocated->Format);
  else
    C.State.scramble(Descriptor, 20, Foreign);
}

void freeAndWait(Call &C) {
  order(C.State, Ordering::HostWaitsForAll);
  release(C.State, C[0], Release::Freed);
}

// A graph that frees its memory allocates it again when it is next launched.
void freeInStream(Call &C) {
  if (!C.Engine.graphs().isCapturing(C.Engine.streamOf(C[1])))
    release(C.State, C[0], Release::Freed);
}

void resetDevice(Call &C) {
  Machine &State = C.State;
  order(C.State, Ordering::HostWaitsForAll);
  // With several devices we don't know whose memory ends.
  if (State.Selected.mayBeSeveral())
    return;
  for (const Allocation &Each : State.Events.Allocations)
    if (Each.Memory->Kind != ObjectKind::Heap)
      release(State, {Each.Memory->Address}, Release::Reset);
  for (const Binding &Each : State.Events.Bindings)
    release(State, {Each.Handle->Address}, Release::Reset);
}

void setDevice(Call &C) { C.State.Selected.choose(C[0].Sym, C.State.Here.At); }

void registerHostMemory(Call &C) {
  for (const Target &Each : C.State.targets(C[0]))
    C.State.emit(C.State.Events.Pinnings, Each.When).What = Each.In;
}

} // namespace

void addAllocations(ModelTable &Table) {
  auto Allocating = [](const auto &Apply) {
    return succeeding(Role::Allocates, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  addAll(Table,
         "cudaMalloc cudaMallocAsync cudaMallocFromPoolAsync cuMemAlloc "
         "cuMemAllocAsync cuMemAllocFromPoolAsync",
         linear(ObjectKind::Device));
  addAll(Table, "cudaMallocManaged cuMemAllocManaged",
         linear(ObjectKind::Managed));
  addAll(Table, "cudaMallocHost cudaHostAlloc cuMemAllocHost cuMemHostAlloc",
         linear(ObjectKind::Pinned));
  addAll(Table, "cudaMallocPitch cuMemAllocPitch", Allocating(mallocPitch));
  Table.add("cudaMalloc3D", Allocating(malloc3D));
  Table.add("cudaMallocArray", Allocating(mallocArray));
  Table.add("cudaMalloc3DArray", array3D(/*FlagsAt=*/3));
  Table.add("cudaMallocMipmappedArray", array3D(/*FlagsAt=*/4));
  Table.add("cuArrayCreate", driverArray(/*HasDepth=*/false));
  addAll(Table, "cuArray3DCreate cuMipmappedArrayCreate",
         driverArray(/*HasDepth=*/true));
  addAll(Table, "cudaGetMipmappedArrayLevel cuMipmappedArrayGetLevel",
         Using(getMipmapLevel));
  addAll(Table,
         "cudaGraphicsSubResourceGetMappedArray "
         "cuGraphicsSubResourceGetMappedArray",
         Using([](Call &C) { getMapped(C, C[1], {C[2].Sym, C[3].Sym}); }));
  addAll(
      Table,
      "cudaGraphicsResourceGetMappedPointer cuGraphicsResourceGetMappedPointer",
      Using([](Call &C) {
        getMapped(C, C[2], {});
        C.State.scramble(C[1], 8, Foreign);
      }));
  Table.add("cudaGetChannelDesc",
            Using([](Call &C) { describeArray(C, C[0], C[1]); }));
  Table.add("cudaArrayGetInfo", Using([](Call &C) {
              describeArray(C, C[0], C[3]);
              C.State.scramble(C[1], 24, Foreign);
              C.State.scramble(C[2], 4, Foreign);
            }));

  addAll(Table,
         "cudaFree cudaFreeHost cudaFreeArray cudaFreeMipmappedArray cuMemFree "
         "cuMemFreeHost cuArrayDestroy cuMipmappedArrayDestroy",
         Using(freeAndWait));
  addAll(Table, "cudaFreeAsync cuMemFreeAsync", Using(freeInStream));
  addAll(Table, "cudaDeviceReset cudaThreadExit", Using(resetDevice));
  Table.add("cudaSetDevice", Using(setDevice));

  addAll(Table, "cudaHostRegister cuMemHostRegister",
         Using(registerHostMemory));
  addAll(Table, "cudaHostGetDevicePointer cuMemHostGetDevicePointer",
         Using([](Call &C) { C.State.store(C[0], PointerType, C[1]); }));
  Table.add("cudaGetSymbolAddress", Using([](Call &C) {
              C.State.store(C[0], PointerType, symbol(C, C[1]));
            }));
  Table.add("cuModuleGetGlobal", Using([](Call &C) {
              C.State.store(C[0], PointerType, symbol(C, C[3]));
              C.State.scramble(C[1], 8, Foreign);
            }));
}

} // namespace ttidy::models
