// Texture and surface objects and references, in the runtime API.
#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {
namespace {

using enum layout::ResourceDesc::Kind;

constexpr int64_t DefaultBindSize = 0xffffffff;

Resource arrayResource(Call &C, Value Handle) {
  Resource Viewed{Layout::Array, Handle};
  if (Object *Known = C.State.onlyTarget(Handle); Known && Known->Allocated)
    Viewed.Format = Known->Allocated->Format;
  return Viewed;
}

Resource describedResource(Call &C, const layout::ResourceDesc &Form,
                           Value Descriptor, int64_t Type) {
  Value Pointer = field(C, Descriptor, layout::ResourceDesc::Pointer);
  // What was bound is what was put into the descriptor, which may be reused.
  Pointer.From = Pointer.From ? Pointer.From->previous() : nullptr;
  if (Type == Array || Type == MipmappedArray)
    return arrayResource(C, Pointer);
  Resource Viewed{Type == Linear ? Layout::Linear : Layout::Pitched, Pointer};
  Viewed.Format =
      Form.IsDriver
          ? driverFormat(C, Descriptor, layout::ResourceDesc::Format)
          : channelFormat(
                C, C.State.offset(Descriptor, layout::ResourceDesc::Format));
  if (Type == Linear) {
    Viewed.Size = field(C, Descriptor, Form.SizeInBytes).Sym;
    return Viewed;
  }
  Viewed.Width = field(C, Descriptor, Form.Width).Sym;
  Viewed.Height = field(C, Descriptor, Form.Height).Sym;
  Viewed.Pitch = field(C, Descriptor, Form.Pitch).Sym;
  return Viewed;
}

/// The format of a `cudaResourceViewFormat`. A compressed one has none.
std::optional<ChannelFormat> viewFormat(Term Code) {
  using enum ChannelKind;
  // Each comes with 1, 2 and 4 channels.
  constexpr std::array<std::pair<ChannelKind, int64_t>, 8> Channels = {
      {{Unsigned, 8},
       {Signed, 8},
       {Unsigned, 16},
       {Signed, 16},
       {Unsigned, 32},
       {Signed, 32},
       {Float, 16},
       {Float, 32}}};
  int64_t Index = Code->asConstant().value_or(0) - 1;
  if (Index < 0 || Index >= 3 * std::ssize(Channels))
    return std::nullopt;
  return ChannelFormat{Channels[Index / 3].first, Channels[Index / 3].second,
                       int64_t{1} << (Index % 3)};
}

void applyView(Call &C, Value View, Resource &Viewed) {
  if (View.Sym->is(0) || Viewed.Shape != Layout::Array)
    return;
  // A view without a format has the array's.
  Term Code = field(C, View, layout::ResourceViewDesc::Format).Sym;
  if (!Code->is(0))
    Viewed.Format = viewFormat(Code);
  if (Term First = field(C, View, layout::ResourceViewDesc::FirstLayer).Sym;
      !Code->is(0) || !First->is(0))
    Viewed.FirstLayer = First;
}

/// The fields of the sampler's descriptor that bear on \p Viewed.
void describeSampler(Call &C, bool IsDriver, const Resource &Viewed,
                     const Event *Made) {
  using Runtime = layout::cudaTextureDesc;
  using Driver = layout::CUDA_TEXTURE_DESC;
  Description &Given = C.State.emit(C.State.Events.Descriptions);
  Given.Made = Made;
  Given.Holder = C.State.onlyTarget(C[2]);
  auto Add = [&](llvm::StringRef Name, Field Member) {
    Given.Fields.emplace_back(Name, field(C, C[2], Member).Sym);
  };
  Add(IsDriver ? "flags" : "readMode",
      IsDriver ? Driver::Flags : Runtime::ReadMode);
  Add("filterMode", Runtime::FilterMode);
  Add("mipmapFilterMode",
      IsDriver ? Driver::MipmapFilterMode : Runtime::MipmapFilterMode);
  if (Viewed.Shape == Layout::Linear)
    return;
  Add("addressMode[0]", Runtime::AddressModes);
  if (!IsDriver)
    Add("normalizedCoords", Runtime::NormalizedCoords);
}

void describeResource(Call &C, const layout::ResourceDesc &Form,
                      const Resource &Viewed, const Event *Made) {
  if (Viewed.Shape == Layout::Array)
    return;
  Description &Given =
      Form.IsDriver
          ? describeDriverFormat(C, C[1], layout::ResourceDesc::Format, Made)
          : describeFormat(
                C, C.State.offset(C[1], layout::ResourceDesc::Format), Made);
  // A size that is unset only where a file failed to load is no fault of this.
  for (auto [Name, Size] : {std::pair("sizeInBytes", Viewed.Size),
                            {"width", Viewed.Width},
                            {"height", Viewed.Height},
                            {"pitchInBytes", Viewed.Pitch}})
    if (Size && !Size->has(HasSelect))
      Given.Fields.emplace_back(Name, Size);
}

const Event *latestBinding(Call &C) {
  return C.State.Events.Bindings.empty() ? nullptr
                                         : &C.State.Events.Bindings.back();
}

void createTextureObject(Call &C) {
  Sampler Sampling = addressingOf(C, C[2]);
  Sampling.NormalizedRead =
      readSetting(C.State, C[2], layout::cudaTextureDesc::ReadMode);
  Sampling.NormalizedCoordinates =
      readSetting(C.State, C[2], layout::cudaTextureDesc::NormalizedCoords);
  createFromDescriptor(C, layout::cudaResourceDesc, /*IsSurface=*/false,
                       Sampling);
}

void bindLinear(Call &C, int64_t Alignment) {
  Resource Viewed{Layout::Linear, C[2],
                  C[4].Sym->is(DefaultBindSize) ? nullptr : C[4].Sym};
  Viewed.Format = channelFormat(C, C[3]);
  bindReference(C, C[1], Viewed, {C[0], Alignment});
  describeFormat(C, C[3], latestBinding(C));
}

void bindPitched(Call &C, int64_t Alignment) {
  bindReference(C, C[1],
                {Layout::Pitched, C[2], nullptr, C[4].Sym, C[5].Sym, C[6].Sym,
                 channelFormat(C, C[3])},
                {C[0], Alignment});
  describeFormat(C, C[3], latestBinding(C));
}

void createChannelDesc(Call &C) {
  for (size_t Position = 0; Position < 5; ++Position)
    setField(
        C, C.ResultAddress,
        layout::cudaChannelFormatDesc::Bits[static_cast<int64_t>(Position)],
        C[Position].Sym);
}

void getAlignmentOffset(Call &C) {
  Binding *Latest =
      C.state<Textures>().LatestByReference.lookup(C.State.onlyTarget(C[1]));
  if (!Latest) {
    C.State.setUnknown(C[0], SizeType.Size, Foreign);
    return;
  }
  Latest->IsShiftQueried = true;
  setField(C, C[0], OutSize, Latest->Shift);
}

} // namespace

Sampler addressingOf(Call &C, Value Descriptor) {
  Sampler Sampling;
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    Sampling.AddressModes[Axis] = readSetting(
        C.State, Descriptor, layout::TextureDesc::AddressModes[Axis]);
  Sampling.LinearFilter =
      readSetting(C.State, Descriptor, layout::TextureDesc::FilterMode);
  return Sampling;
}

void createFromDescriptor(Call &C, const layout::ResourceDesc &Form,
                          bool IsSurface, const Sampler &Sampling) {
  forEachConstant(
      C, field(C, C[1], layout::ResourceDesc::Type).Sym, [&](int64_t Type) {
        if (Type < Array || Type > Pitch2D) {
          Term Given = field(C, C[1], layout::ResourceDesc::Type).Sym;
          Description &Refused = C.State.emit(C.State.Events.Descriptions);
          Refused.Fields = {{"resType", Given}};
          Refused.Holder = C.State.onlyTarget(C[1]);
          const UnknownReason *Lost = blameOf(Given);
          auto Blame =
              C.State.blame(Lost ? Lost->Why : UnknownReason::Imprecision,
                            Lost ? Lost->Reached : Limit());
          llvm::SaveAndRestore Where(C.State.Here,
                                     Lost ? *Lost->Where : C.State.Here);
          // A descriptor that is the caller's makes a texture that is the
          // caller's.
          bool IsCallers = !Lost && !C.State.Events.IsWholeProgram;
          C.State.setUnknown(C[0], SizeType.Size, IsCallers ? Input : Foreign);
          return;
        }
        Resource Viewed = describedResource(C, Form, C[1], Type);
        if (!IsSurface)
          applyView(C, C[3], Viewed);
        Term Handle =
            createObject(C, Viewed, IsSurface, Sampling, writtenName(C, 0));
        describeResource(C, Form, Viewed, latestBinding(C));
        if (!IsSurface)
          describeSampler(C, Form.IsDriver, Viewed, latestBinding(C));
        setField(C, C[0], OutSize, Handle);
      });
}

void bindArray(Call &C) {
  Resource Viewed = arrayResource(C, C[1]);
  // What such a reference fetches is wider than the texels that it declares.
  if (const Object *Reference = C.State.onlyTarget(C[0]);
      !Viewed.Format && Reference && Reference->Bindings &&
      Reference->Global->ReadsNormalized)
    Viewed.Format = channelFormat(
        C, C.State.offset(C[0], layout::textureReference::ChannelDesc));
  bindReference(C, C[0], Viewed);
}

void addRuntimeTextures(ModelTable &Table, const CudaLimits &Hardware) {
  int64_t Alignment = Hardware.BaseAlignment;
  auto Binding = [](const auto &Apply) {
    return succeeding(Role::Binds, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  Table.add("cudaCreateChannelDesc",
            succeeding(Role::Computes, createChannelDesc));
  Table.add("cudaCreateTextureObject", Binding(createTextureObject));
  Table.add("cudaCreateSurfaceObject", Binding([](Call &C) {
              createFromDescriptor(C, layout::cudaResourceDesc,
                                   /*IsSurface=*/true, {});
            }));
  addAll(Table,
         "cudaDestroyTextureObject cudaDestroySurfaceObject cuTexObjectDestroy "
         "cuSurfObjectDestroy",
         succeeding(Role::Destroys,
                    [](Call &C) { release(C, C[0], Release::Destroyed); }));

  Table.add("cudaBindTexture",
            Binding([=](Call &C) { bindLinear(C, Alignment); }));
  Table.add("cudaBindTexture2D",
            Binding([=](Call &C) { bindPitched(C, Alignment); }));
  addAll(Table,
         "cudaBindTextureToArray cudaBindTextureToMipmappedArray "
         "cudaBindSurfaceToArray",
         Binding(bindArray));
  Table.add("cudaUnbindTexture", succeeding(Role::Unbinds, [](Call &C) {
              unbindReference(C, C[0]);
            }));
  Table.add("cudaGetTextureAlignmentOffset", Using(getAlignmentOffset));
  addAll(Table, "cudaGetTextureReference cudaGetSurfaceReference",
         Using([](Call &C) {
           C.State.store(C[0], PointerType, symbol(C, C[1]));
         }));
}

} // namespace ttidy::analysis::models
