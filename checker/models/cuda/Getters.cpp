// The calls that give back what a texture or an array was made with.
#include "checker/models/cuda/Cuda.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::models {
namespace {

/// Runs \p Known for each object that \p Handle leads to and this run has made.
/// What is asked of a caller's handle is the caller's too.
void forEachOwn(Call &C, Value Handle, llvm::function_ref<void(Trait)> Unknown,
                llvm::function_ref<void(const Object &)> Known) {
  for (const Target &Each : C.State.targets(Handle)) {
    llvm::SaveAndRestore Path(C.State.Path, Each.When);
    if (Each.In && (Each.In->Bound || Each.In->Allocated))
      Known(*Each.In);
    else
      Unknown(Each.isValid() && !Each.In->isUnknown(Lost | Foreign) ? Input
                                                                    : Foreign);
  }
}

/// Fills the \p Size bytes of the first argument from the object in the second.
template <typename Effect> Model ofObject(int64_t Size, const Effect &Fill) {
  return succeeding(Role::UsesDevice, [=](Call &C) {
    forEachOwn(
        C, C[1],
        [&](Trait As) {
          // A handle that we lost may be one of ours.
          if (As == Foreign)
            succeedUnseen(C);
          else
            C.State.setUnknown(C[0], Size, As);
        },
        [&](const Object &Handle) {
          C.State.fill(C[0], C.State.Terms.constant(0),
                       C.State.Terms.constant(Size));
          if (Handle.Bound)
            Fill(C, *Handle.Bound);
        });
  });
}

void setOrForget(Call &C, Value Struct, Field Member, Term To) {
  setField(C, Struct, Member,
           To ? To : C.State.unknown(Member.Ty, Foreign).Sym);
}

void setFormat(Call &C, Value Start, bool IsDriver,
               std::optional<ChannelFormat> Format) {
  if (!Format)
    C.State.setUnknown(Start,
                       IsDriver ? layout::DriverFormat::Size
                                : layout::cudaChannelFormatDesc::Size,
                       Foreign);
  else if (IsDriver)
    setDriverFormat(C, Start, *Format);
  else
    setChannelFormat(C, Start, *Format);
}

Model resourceGetter(const layout::ResourceDesc &Form) {
  using enum layout::ResourceDesc::Kind;
  return ofObject(Form.Pitch.Offset + SizeType.Size, [&Form](
                                                         Call &C,
                                                         const Binding &Bound) {
    Algebra &Terms = C.State.Terms;
    auto Type = Bound.Shape == Layout::Linear ? Linear : Pitch2D;
    if (Bound.Shape == Layout::Array)
      Type = C.state<Textures>().Parts.contains(Bound.Memory) ? MipmappedArray
                                                              : Array;
    setField(C, C[0], layout::ResourceDesc::Type, Terms.constant(Type));
    // With its history, so that a copy is made from the same expression.
    C.State.store(
        C.State.offset(C[0], layout::ResourceDesc::Pointer.Offset), PointerType,
        {Terms.under(Bound.Pointer.Sym, Bound.When), Bound.Pointer.From});
    if (Bound.Shape == Layout::Array)
      return;
    setFormat(C, C.State.offset(C[0], layout::ResourceDesc::Format),
              Form.IsDriver, Bound.Format);
    if (Type == Linear) {
      setOrForget(C, C[0], Form.SizeInBytes, Bound.Size);
      return;
    }
    setOrForget(C, C[0], Form.Width, Bound.Width);
    setOrForget(C, C[0], Form.Height, Bound.Height);
    setOrForget(C, C[0], Form.Pitch, Bound.Pitch);
  });
}

/// A default stays one: the rules judge only what the user has set.
void copySetting(Call &C, Field Member, const Setting &From) {
  if (!From.Is || !From.Is->is(0))
    setOrForget(C, C[0], Member, From.Is);
}

void copyAddressing(Call &C, const Sampler &From) {
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    copySetting(C, layout::TextureDesc::AddressModes[Axis],
                From.AddressModes[Axis]);
  copySetting(C, layout::TextureDesc::FilterMode, From.LinearFilter);
}

void getRuntimeSampler(Call &C, const Binding &Bound) {
  const Sampler &From = Bound.Sampling;
  copyAddressing(C, From);
  copySetting(C, layout::cudaTextureDesc::NormalizedCoords,
              From.NormalizedCoordinates);
  copySetting(C, layout::cudaTextureDesc::ReadMode,
              From.PromotesByDefault ? Setting() : From.NormalizedRead);
}

void getDriverSampler(Call &C, const Binding &Bound) {
  using Form = layout::CUDA_TEXTURE_DESC;
  Algebra &Terms = C.State.Terms;
  const Sampler &From = Bound.Sampling;
  copyAddressing(C, From);
  Term Flags = nullptr;
  auto Bit = [&](Condition IsSet, int64_t Flag) {
    return Terms.multiply(Terms.truth(IsSet), Flag);
  };
  if (From.NormalizedCoordinates.Is && From.NormalizedRead.Is)
    Flags = Terms.add(Bit(Terms.isNonZero(From.NormalizedCoordinates.Is),
                          Form::NormalizedCoordinates),
                      Bit(Terms.negate(Terms.isNonZero(From.NormalizedRead.Is)),
                          Form::ReadAsInteger));
  setOrForget(C, C[0], Form::Flags, Flags);
}

void getView(Call &C, const Binding &Bound) {
  if (!Bound.FirstLayer)
    return;
  C.State.setUnknown(C[0], layout::ResourceViewDesc::Size, Foreign);
  setField(C, C[0], layout::ResourceViewDesc::FirstLayer, Bound.FirstLayer);
}

/// Where a call puts what it tells of an array. Each may be null.
struct ArrayOut {
  bool IsDriver = false;
  Value Format, Extent, Flags;
  int64_t Axes = 3;
};

void describeArray(Call &C, Value Array, const ArrayOut &Out) {
  auto Fill = [&](const Allocation &Made, Trait Otherwise) {
    auto Set = [&](Value Start, Field Member, Term To) {
      if (Start.Sym && !Start.Sym->is(0))
        setField(C, Start, Member,
                 To ? To : C.State.unknown(Member.Ty, Otherwise).Sym);
    };
    setFormat(C, Out.Format, Out.IsDriver, Made.Format);
    for (int64_t Axis = 0; Axis < Out.Axes; ++Axis)
      Set(Out.Extent, layout::cudaExtent::Axes[Axis], Made.Extent[Axis]);
    Set(Out.Flags, {0, IntType}, Made.Flags);
  };
  forEachOwn(
      C, Array, [&](Trait As) { Fill({}, As); },
      [&](const Object &Known) {
        Fill(Known.Allocated ? *Known.Allocated : Allocation(), Foreign);
      });
}

} // namespace

void addGetters(ModelTable &Table) {
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  addAll(Table,
         "cudaGetTextureObjectResourceDesc cudaGetSurfaceObjectResourceDesc",
         resourceGetter(layout::cudaResourceDesc));
  addAll(Table, "cuTexObjectGetResourceDesc cuSurfObjectGetResourceDesc",
         resourceGetter(layout::CUDA_RESOURCE_DESC));
  Table.add("cudaGetTextureObjectTextureDesc",
            ofObject(layout::cudaTextureDesc::Size, getRuntimeSampler));
  Table.add("cuTexObjectGetTextureDesc",
            ofObject(layout::CUDA_TEXTURE_DESC::Size, getDriverSampler));
  addAll(Table,
         "cudaGetTextureObjectResourceViewDesc cuTexObjectGetResourceViewDesc",
         ofObject(layout::ResourceViewDesc::Size, getView));
  Table.add("cudaGetChannelDesc",
            Using([](Call &C) { describeArray(C, C[1], {.Format = C[0]}); }));
  Table.add("cudaArrayGetInfo", Using([](Call &C) {
              describeArray(C, C[3], {false, C[0], C[1], C[2]});
            }));
  Table.add("cuArrayGetDescriptor", Using([](Call &C) {
              using Form = layout::CUDA_ARRAY_DESCRIPTOR;
              describeArray(
                  C, C[1],
                  {true, C.State.offset(C[0], Form::Format), C[0], {}, 2});
            }));
  Table.add("cuArray3DGetDescriptor", Using([](Call &C) {
              using Form = layout::CUDA_ARRAY3D_DESCRIPTOR;
              describeArray(C, C[1],
                            {true, C.State.offset(C[0], Form::Format), C[0],
                             C.State.offset(C[0], Form::Flags.Offset)});
            }));
}

} // namespace ttidy::analysis::models
