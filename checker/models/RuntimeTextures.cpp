// Texture and surface objects and references, in the runtime API.
#include "checker/models/Effects.h"

namespace ttidy::models {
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

Resource describedResource(Call &C, Value Descriptor, int64_t Type) {
  Value Pointer = field(C, Descriptor, 8, PointerType);
  // What was bound is what was put into the descriptor, which may be reused.
  Pointer.From = Pointer.From ? Pointer.From->previous() : nullptr;
  if (Type == Array || Type == MipmappedArray)
    return arrayResource(C, Pointer);
  Resource Viewed{Type == Linear ? Layout::Linear : Layout::Pitched, Pointer};
  bool IsDriver = !llvm::StringRef(C.Callee.Name).starts_with("cuda");
  int64_t Sizes = IsDriver ? 24 : 40;
  Viewed.Format = IsDriver ? driverFormat(field(C, Descriptor, 16, IntType).Sym,
                                          field(C, Descriptor, 20, IntType).Sym)
                           : channelFormat(C, C.State.offset(Descriptor, 16));
  if (Type == Linear) {
    Viewed.Size = field(C, Descriptor, Sizes).Sym;
    return Viewed;
  }
  Viewed.Width = field(C, Descriptor, Sizes).Sym;
  Viewed.Height = field(C, Descriptor, Sizes + 8).Sym;
  Viewed.Pitch = field(C, Descriptor, Sizes + 16).Sym;
  return Viewed;
}

void createTextureObject(Call &C) {
  Sampler Sampling = addressingOf(C, C[2]);
  Sampling.NormalizedRead = readSetting(C.State, C[2], 16);
  Sampling.NormalizedCoordinates = readSetting(C.State, C[2], 40);
  createFromDescriptor(C, /*IsSurface=*/false, Sampling);
}

void bindLinear(Call &C) {
  Resource Viewed{Layout::Linear, C[2],
                  C[4].Sym->is(DefaultBindSize) ? nullptr : C[4].Sym};
  Viewed.Format = channelFormat(C, C[3]);
  bindReference(C.State, C[1], Viewed, C[0]);
}

void bindPitched(Call &C) {
  bindReference(C.State, C[1],
                {Layout::Pitched, C[2], nullptr, C[4].Sym, C[5].Sym, C[6].Sym,
                 channelFormat(C, C[3])},
                C[0]);
}

void createChannelDesc(Call &C) {
  for (size_t Position = 0; Position < 5; ++Position)
    setField(C, C.ResultAddress, 4 * static_cast<int64_t>(Position),
             C[Position].Sym, IntType);
}

void getAlignmentOffset(Call &C) {
  Machine &State = C.State;
  for (const Binding &Bound : llvm::reverse(State.Events.Bindings)) {
    if (!Bound.Reference || Bound.Reference != State.onlyTarget(C[1]))
      continue;
    Bound.IsShiftQueried = true;
    setField(C, C[0], 0, Bound.Shift);
    return;
  }
  State.scramble(C[0], 8, Foreign);
}

} // namespace

Sampler addressingOf(Call &C, Value Descriptor) {
  Sampler Sampling;
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    Sampling.AddressModes[Axis] = readSetting(C.State, Descriptor, 4 * Axis);
  Sampling.LinearFilter = readSetting(C.State, Descriptor, 12);
  return Sampling;
}

void createFromDescriptor(Call &C, bool IsSurface, const Sampler &Sampling) {
  forEachConstant(C, field(C, C[1], 0, IntType).Sym, [&](int64_t Type) {
    if (Type < Array || Type > Pitch2D) {
      C.State.scramble(C[0], 8, Foreign);
      return;
    }
    setField(C, C[0], 0,
             createObject(C.State, describedResource(C, C[1], Type), IsSurface,
                          Sampling, writtenName(C, 0)));
  });
}

void bindArray(Call &C) {
  bindReference(C.State, C[0], arrayResource(C, C[1]),
                {C.State.Terms.constant(0)});
}

void addRuntimeTextures(ModelTable &Table) {
  auto Binding = [](const auto &Apply) {
    return succeeding(Role::Binds, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  Table.add("cudaCreateChannelDesc",
            succeeding(Role::Computes, createChannelDesc));
  Table.add("cudaCreateTextureObject", Binding(createTextureObject));
  addAll(Table, "cudaCreateSurfaceObject cuSurfObjectCreate",
         Binding([](Call &C) { createFromDescriptor(C, true, {}); }));
  addAll(Table,
         "cudaDestroyTextureObject cudaDestroySurfaceObject cuTexObjectDestroy "
         "cuSurfObjectDestroy",
         Using([](Call &C) { release(C.State, C[0], Release::Destroyed); }));

  Table.add("cudaBindTexture", Binding(bindLinear));
  Table.add("cudaBindTexture2D", Binding(bindPitched));
  addAll(Table,
         "cudaBindTextureToArray cudaBindTextureToMipmappedArray "
         "cudaBindSurfaceToArray",
         Binding(bindArray));
  Table.add("cudaUnbindTexture",
            Using([](Call &C) { unbindReference(C.State, C[0]); }));
  Table.add("cudaGetTextureAlignmentOffset", Using(getAlignmentOffset));
  addAll(Table, "cudaGetTextureReference cudaGetSurfaceReference",
         Using([](Call &C) {
           C.State.store(C[0], PointerType, symbol(C, C[1]));
         }));
}

} // namespace ttidy::models
