// Texture and surface objects and references, in the runtime API.
#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {
namespace {

/// The values of `cudaResourceType`.
enum ResourceType : uint8_t { Array, MipmappedArray, Linear, Pitch2D };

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
}

void bindPitched(Call &C, int64_t Alignment) {
  bindReference(C, C[1],
                {Layout::Pitched, C[2], nullptr, C[4].Sym, C[5].Sym, C[6].Sym,
                 channelFormat(C, C[3])},
                {C[0], Alignment});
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
          const Doubt *Lost =
              blameOf(field(C, C[1], layout::ResourceDesc::Type).Sym);
          auto Blame = C.State.blame(Lost ? Lost->Why : Doubt::Imprecision,
                                     Lost ? Lost->Reached : Limit());
          llvm::SaveAndRestore Where(C.State.Here,
                                     Lost ? *Lost->Where : C.State.Here);
          // A descriptor that is the caller's makes a texture that is the
          // caller's.
          bool IsCallers = !Lost && !C.State.Events.IsWholeProgram;
          C.State.setUnknown(C[0], SizeType.Size, IsCallers ? Input : Foreign);
          return;
        }
        setField(C, C[0], OutSize,
                 createObject(C, describedResource(C, Form, C[1], Type),
                              IsSurface, Sampling, writtenName(C, 0)));
      });
}

void bindArray(Call &C) { bindReference(C, C[0], arrayResource(C, C[1])); }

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
         Using([](Call &C) { release(C, C[0], Release::Destroyed); }));

  Table.add("cudaBindTexture",
            Binding([=](Call &C) { bindLinear(C, Alignment); }));
  Table.add("cudaBindTexture2D",
            Binding([=](Call &C) { bindPitched(C, Alignment); }));
  addAll(Table,
         "cudaBindTextureToArray cudaBindTextureToMipmappedArray "
         "cudaBindSurfaceToArray",
         Binding(bindArray));
  Table.add("cudaUnbindTexture",
            Using([](Call &C) { unbindReference(C, C[0]); }));
  Table.add("cudaGetTextureAlignmentOffset", Using(getAlignmentOffset));
  addAll(Table, "cudaGetTextureReference cudaGetSurfaceReference",
         Using([](Call &C) {
           C.State.store(C[0], PointerType, symbol(C, C[1]));
         }));
}

} // namespace ttidy::analysis::models
