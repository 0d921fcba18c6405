// Device, pinned and managed memory and arrays, in the runtime and the driver.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/cuda/Transfers.h"

namespace ttidy::analysis::models {
namespace {

constexpr int64_t UsualPitchGrain = CudaLimits().BaseAlignment;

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
  setField(C, C[1], OutSize, allocatePitched(C, C[2].Sym, C[3].Sym));
}

void malloc3D(Call &C) {
  using Result = layout::cudaPitchedPtr;
  auto [Width, Height, Depth] = axesAt(C, C[1], layout::cudaExtent::Axes);
  setField(C, C[0], Result::Pitch,
           allocatePitched(C, Width, C.State.Terms.multiply(Height, Depth)));
  setField(C, C[0], Result::Width, Width);
  setField(C, C[0], Result::Height, Height);
}

Allocation *allocateArray(Call &C, std::optional<ChannelFormat> Format,
                          std::array<Term, 3> Extent, Term Flags) {
  Allocation &Made = allocateInto(C, 0, ObjectKind::Array, nullptr);
  Made.Format = Format;
  Made.Extent = Extent;
  Made.Flags = Flags;
  return &Made;
}

/// Null unless it is known on each path.
Term texelSizeOf(Call &C, const Description &Given) {
  Algebra &Terms = C.State.Terms;
  if (!Given.Format[0])
    return nullptr;
  Term Bits = Terms.constant(0);
  for (Term Channel : llvm::ArrayRef(Given.Format).drop_back())
    Bits = Terms.add(Bits, Channel);
  Term Size = nullptr;
  // A format for each of CUDA's vector types is no rarity.
  for (auto [When, Each] :
       Terms.cases(Bits, C.State.Path, limit::PointerTargets)) {
    if (!Each->isConstant() || Each->Constant < 8)
      return nullptr;
    Term Bytes = Terms.constant(Each->Constant / 8);
    Size = Size ? Terms.select(Terms.given(When, C.State.Path), Bytes, Size)
                : Bytes;
  }
  return Size;
}

void allocateRuntimeArray(Call &C, std::array<Term, 3> Extent, Term Flags) {
  Allocation *Made = allocateArray(C, channelFormat(C, C[1]), Extent, Flags);
  const Description &Given = describeFormat(C, C[1], Made);
  // The bits of compressed and planar kinds are not those of a texel.
  if (Interval{0, 2}.contains(C.State.Terms.bounds(Given.Format[4])))
    Made->TexelSize = texelSizeOf(C, Given);
}

void allocateDriverArray(Call &C, int64_t FormatAt, std::array<Term, 3> Extent,
                         Term Flags) {
  Allocation *Made =
      allocateArray(C, driverFormat(C, C[1], FormatAt), Extent, Flags);
  Made->TexelSize =
      texelSizeOf(C, describeDriverFormat(C, C[1], FormatAt, Made));
}

void mallocArray(Call &C) {
  allocateRuntimeArray(C, {C[2].Sym, C[3].Sym, C.State.Terms.constant(0)},
                       C[4].Sym);
}

void malloc3DArray(Call &C, size_t FlagsAt) {
  allocateRuntimeArray(C, axesAt(C, C[2], layout::cudaExtent::Axes),
                       C[FlagsAt].Sym);
}

void createDriverArray(Call &C) {
  using Form = layout::CUDA_ARRAY_DESCRIPTOR;
  Term Zero = C.State.Terms.constant(0);
  allocateDriverArray(
      C, Form::Format,
      {field(C, C[1], Form::Width).Sym, field(C, C[1], Form::Height).Sym, Zero},
      Zero);
}

void createDriverArray3D(Call &C) {
  using Form = layout::CUDA_ARRAY3D_DESCRIPTOR;
  allocateDriverArray(C, Form::Format,
                      axesAt(C, C[1], layout::cudaExtent::Axes, Form::Extent),
                      field(C, C[1], Form::Flags).Sym);
}

void markMipmapped(Call &C) {
  C.state<Textures>().Parts.try_emplace(
      C.State.Events.Allocations.back().Memory);
}

// Which level a fetch reads is not followed, so a level is memory of its own,
// and the whole may be filled through it.
void getMipmapLevel(Call &C) {
  Machine &State = C.State;
  State.escape(C[1], ToTheEnd, Reach::WritesAll);
  Value Level = State.memoize(C[1], "level", {C[2].Sym}, [&] {
    Allocation &Made = allocate(C, ObjectKind::Array, nullptr);
    Made.Memory->Name = writtenName(C, 0);
    Object *Whole = State.onlyTarget(C[1]);
    if (Whole && Whole->Allocated) {
      Made.Format = Whole->Allocated->Format;
      Made.TexelSize = Whole->Allocated->TexelSize;
    }
    if (Whole)
      C.state<Textures>().Parts[Whole].push_back(Made.Memory);
    return Value{Made.Memory->Address};
  });
  State.store(C[0], PointerType, Level);
  State.escape(Level, ToTheEnd, Reach::WritesAll);
}

void freeAndWait(Call &C) {
  if (C[0].Sym->is(0))
    return;
  order(C.State, Ordering::HostWaitsForAll);
  release(C, C[0], Release::Freed);
}

/// It refuses an array, which then lives on.
void freeLinear(Call &C) {
  notePointerUse(C.State, C[0]);
  const Object *Only = C.State.onlyTarget(C[0]);
  if (Only && Only->Allocated && Only->Allocated->IsFromPool)
    release(C, C[0], Release::Freed);
  else if (!Only || Only->Kind != ObjectKind::Array)
    freeAndWait(C);
}

// A graph that frees its memory allocates it again when it is next launched.
void freeInStream(Call &C) {
  Term Stream = C.State.streamOf(C[1]);
  if (C.state<Graphs>().isCapturing(Stream))
    return;
  size_t First = C.State.Events.Releases.size();
  release(C, C[0], Release::Freed);
  for (Release &Each : llvm::drop_begin(C.State.Events.Releases, First))
    Each.Stream = Stream;
}

void resetDevice(Call &C) {
  order(C.State, Ordering::HostWaitsForAll);
  // With several devices we don't know whose memory ends.
  if (const Devices &All = C.state<Devices>(); !All.mayBeSeveral())
    for (const Object *Each : All.resources())
      release(C, {Each->Address}, Release::Reset);
}

void setDevice(Call &C) { C.state<Devices>().choose(C[0].Sym); }

/// For calls that pick a device without a number that we could compare.
Value setUnknownDevice(Call &C) {
  C.State.Device = C.State.Terms.symbol(Input, Interval::atLeast(0));
  return llvm::StringRef(C.Callee.Name).starts_with("cu")
             ? succeedUnseen(C)
             : Value{C.State.Device};
}

} // namespace

void addAllocations(ModelTable &Table) {
  auto Allocating = [](const auto &Apply) {
    return succeeding(Role::Allocates, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  addAll(Table, "cudaMalloc cuMemAlloc", linear(ObjectKind::Device));
  addAll(Table,
         "cudaMallocAsync cudaMallocFromPoolAsync cuMemAllocAsync "
         "cuMemAllocFromPoolAsync",
         Allocating([](Call &C) {
           allocateInto(C, 0, ObjectKind::Device, C[1].Sym).IsFromPool = true;
         }));
  addAll(Table, "cudaMallocManaged cuMemAllocManaged",
         linear(ObjectKind::Managed));
  addAll(Table, "cudaMallocHost cudaHostAlloc cuMemAllocHost cuMemHostAlloc",
         linear(ObjectKind::Pinned));
  addAll(Table, "cudaMallocPitch cuMemAllocPitch", Allocating(mallocPitch));
  Table.add("cudaMalloc3D", Allocating(malloc3D));
  Table.add("cudaMallocArray", Allocating(mallocArray));
  Table.add("cudaMalloc3DArray",
            Allocating([](Call &C) { malloc3DArray(C, /*FlagsAt=*/3); }));
  Table.add("cudaMallocMipmappedArray", Allocating([](Call &C) {
              malloc3DArray(C, /*FlagsAt=*/4);
              markMipmapped(C);
            }));
  Table.add("cuArrayCreate", Allocating(createDriverArray));
  Table.add("cuArray3DCreate", Allocating(createDriverArray3D));
  Table.add("cuMipmappedArrayCreate", Allocating([](Call &C) {
              createDriverArray3D(C);
              markMipmapped(C);
            }));
  addAll(Table, "cudaGetMipmappedArrayLevel cuMipmappedArrayGetLevel",
         Using(getMipmapLevel));
  addAll(Table,
         "cudaFreeHost cudaFreeArray cudaFreeMipmappedArray "
         "cuMemFreeHost cuArrayDestroy cuMipmappedArrayDestroy",
         succeeding(Role::Frees, freeAndWait));
  addAll(Table, "cudaFree cuMemFree", succeeding(Role::Frees, freeLinear));
  addAll(Table, "cudaFreeAsync cuMemFreeAsync",
         succeeding(Role::Frees, freeInStream));
  addAll(Table, "cudaDeviceReset cudaThreadExit cuDevicePrimaryCtxReset",
         Using(resetDevice));
  addAll(Table, "cudaSetDevice cudaGLSetGLDevice", Using(setDevice));
  Table.add("cudaGetDevice", Using([](Call &C) {
              setField(C, C[0], {0, IntType}, C.State.Device);
            }));
  addAll(Table,
         "cuCtxCreate cuCtxSetCurrent cuCtxPushCurrent cuCtxPopCurrent "
         "findCudaDevice findCudaGLDevice",
         {setUnknownDevice, Role::UsesDevice});

  Table.add("cudaGetSymbolAddress", Using([](Call &C) {
              C.State.store(C[0], PointerType, symbol(C, C[1]));
            }));
  Table.add("cuModuleGetGlobal", Using([](Call &C) {
              C.State.store(C[0], PointerType, symbol(C, C[3]));
              C.State.setUnknown(C[1], SizeType.Size, Foreign);
            }));
}

} // namespace ttidy::analysis::models
