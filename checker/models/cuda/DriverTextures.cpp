// Texture objects and references in the driver API. A `CUtexref` is taken to be
// the address of the reference that it names.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/std/Texts.h"

namespace ttidy::analysis::models {
namespace {

using enum layout::CUDA_TEXTURE_DESC::Flag;

Term flag(Call &C, Term Flags, int64_t Bit) {
  Algebra &Terms = C.State.Terms;
  return Terms.truth(Terms.isNonZero(
      Terms.apply(AtomKind::BitAnd, Flags, Terms.constant(Bit))));
}

void createTextureObject(Call &C) {
  Algebra &Terms = C.State.Terms;
  Sampler Sampling = addressingOf(C, C[2]);
  Sampling.PromotesByDefault = true;
  if (Setting Flags =
          readSetting(C.State, C[2], layout::CUDA_TEXTURE_DESC::Flags);
      Flags.Is) {
    Sampling.NormalizedCoordinates = {flag(C, Flags.Is, NormalizedCoordinates),
                                      Flags.AssignedAt};
    Sampling.NormalizedRead = {
        Terms.subtract(Terms.constant(1), flag(C, Flags.Is, ReadAsInteger)),
        Flags.AssignedAt};
  }
  createFromDescriptor(C, layout::CUDA_RESOURCE_DESC, /*IsSurface=*/false,
                       Sampling);
}

void setAddress(Call &C, int64_t Alignment) {
  Resource Viewed{Layout::Linear, C[2], C[3].Sym};
  Viewed.Format = channelFormat(
      C, C.State.offset(C[1], layout::textureReference::ChannelDesc));
  bindReference(C, C[1], Viewed, {C[0], Alignment});
}

void setAddress2D(Call &C) {
  using Form = layout::CUDA_ARRAY_DESCRIPTOR;
  bindReference(C, C[0],
                {Layout::Pitched, C[2], nullptr,
                 field(C, C[1], Form::Width).Sym,
                 field(C, C[1], Form::Height).Sym, C[3].Sym,
                 driverFormat(C, C[1], Form::Format)});
}

void setFormat(Call &C) {
  Value Descriptor =
      C.State.offset(C[0], layout::textureReference::ChannelDesc);
  std::optional<ChannelFormat> Format = driverFormat(C[1].Sym, C[2].Sym);
  if (Format)
    setChannelFormat(C, Descriptor, *Format);
  else
    C.State.setUnknown(Descriptor, layout::cudaChannelFormatDesc::Size,
                       Foreign);
  // It also holds for linear memory that is bound already.
  Binding *Bound =
      C.state<Textures>().LatestByReference.lookup(C.State.onlyTarget(C[0]));
  if (!Bound || Bound->Shape != Layout::Linear ||
      !C.State.Terms.implies(C.State.Path, Bound->When))
    return;
  const std::deque<Launch> &Launches = C.State.Events.Launches;
  if (Bound->When == C.State.Path &&
      (Launches.empty() || Launches.back().Time < Bound->Time)) {
    Bound->Format = Format;
    return;
  }
  Resource Again = *Bound;
  Again.Format = Format;
  if (Bound->Shift->is(0))
    bindReference(C, C[0], Again);
}

void setAddressMode(Call &C) {
  Algebra &Terms = C.State.Terms;
  setField(C, {Terms.add(C[0].Sym, Terms.multiply(C[1].Sym, IntType.Size))},
           layout::textureReference::AddressModes, C[2].Sym);
}

} // namespace

void addDriverTextures(ModelTable &Table, const CudaLimits &Hardware) {
  auto Binding = [](const auto &Apply) {
    return succeeding(Role::Binds, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  Table.add("cuTexObjectCreate", Binding(createTextureObject));
  Table.add("cuSurfObjectCreate", Binding([](Call &C) {
              createFromDescriptor(C, layout::CUDA_RESOURCE_DESC,
                                   /*IsSurface=*/true, {});
            }));
  addAll(Table, "cuModuleGetTexRef cuModuleGetSurfRef", Using([](Call &C) {
           forEachText(C, C[2], [&](llvm::StringRef Name) {
             GlobalRef Named = Name.empty()
                                   ? GlobalRef()
                                   : C.Caller.program().globalNamed(Name);
             C.State.store(C[0], PointerType,
                           Named ? Value{C.State.Store.addressOf(
                                       C.Caller.objectOf(Named))}
                                 : C.State.unknown(PointerType, Foreign));
           });
         }));
  Table.add("cuTexRefSetAddress",
            Binding([Alignment = Hardware.BaseAlignment](Call &C) {
              setAddress(C, Alignment);
            }));
  Table.add("cuTexRefSetAddress2D", Binding(setAddress2D));
  addAll(Table, "cuTexRefSetArray cuTexRefSetMipmappedArray cuSurfRefSetArray",
         Binding(bindArray));
  Table.add("cuTexRefSetFormat", Using(setFormat));
  Table.add("cuTexRefSetAddressMode", Using(setAddressMode));
  Table.add("cuTexRefSetFilterMode", Using([](Call &C) {
              setField(C, C[0], layout::textureReference::FilterMode, C[1].Sym);
            }));
  Table.add("cuTexRefSetFlags", Using([](Call &C) {
              setField(C, C[0], layout::textureReference::Normalized,
                       flag(C, C[1].Sym, NormalizedCoordinates));
              setPromotion(
                  C, C[0],
                  C.State.Terms.subtract(C.State.Terms.constant(1),
                                         flag(C, C[1].Sym, ReadAsInteger)));
            }));
  addAll(Table,
         "cuParamSetTexRef cuTexRefSetBorderColor cuTexRefSetMaxAnisotropy "
         "cuTexRefSetMipmapFilterMode cuTexRefSetMipmapLevelBias "
         "cuTexRefSetMipmapLevelClamp",
         Using([](Call &) {}));
}

} // namespace ttidy::analysis::models
