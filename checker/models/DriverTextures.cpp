// Texture objects and references in the driver API. A `CUtexref` is taken to be
// the address of the reference that it names.
#include "checker/models/Effects.h"

namespace ttidy::models {
namespace {

constexpr int64_t ReadAsInteger = 1;
constexpr int64_t NormalizedCoordinates = 2;

Term flag(Call &C, Term Flags, int64_t Bit) {
  Algebra &Terms = C.State.Terms;
  return Terms.truth(Terms.isNonZero(
      Terms.apply(AtomKind::BitAnd, Flags, Terms.constant(Bit))));
}

void createTextureObject(Call &C) {
  Algebra &Terms = C.State.Terms;
  Sampler Sampling = addressingOf(C, C[2]);
  Sampling.PromotesByDefault = true;
  if (Setting Flags = readSetting(C.State, C[2], 16); Flags.Is) {
    Sampling.NormalizedCoordinates = {flag(C, Flags.Is, NormalizedCoordinates),
                                      Flags.AssignedAt};
    Sampling.NormalizedRead = {
        Terms.subtract(Terms.constant(1), flag(C, Flags.Is, ReadAsInteger)),
        Flags.AssignedAt};
  }
  createFromDescriptor(C, /*IsSurface=*/false, Sampling);
}

void setAddress(Call &C) {
  Resource Viewed{Layout::Linear, C[2], C[3].Sym};
  Viewed.Format =
      channelFormat(C, C.State.offset(C[1], ReferenceField::ChannelDesc));
  bindReference(C.State, C[1], Viewed, C[0]);
}

void setAddress2D(Call &C) {
  bindReference(C.State, C[0],
                {Layout::Pitched, C[2], nullptr, field(C, C[1], 0).Sym,
                 field(C, C[1], 8).Sym, C[3].Sym,
                 driverFormat(field(C, C[1], 16, IntType).Sym,
                              field(C, C[1], 20, IntType).Sym)},
                {C.State.Terms.constant(0)});
}

void setFormat(Call &C) {
  Value Descriptor = C.State.offset(C[0], ReferenceField::ChannelDesc);
  if (auto Format = driverFormat(C[1].Sym, C[2].Sym))
    setChannelFormat(C, Descriptor, *Format);
  else
    C.State.scramble(Descriptor, 20, Foreign);
}

void setAddressMode(Call &C) {
  Algebra &Terms = C.State.Terms;
  setField(C, {Terms.add(C[0].Sym, Terms.multiply(C[1].Sym, 4))},
           ReferenceField::AddressModes, C[2].Sym, IntType);
}

} // namespace

void addDriverTextures(ModelTable &Table) {
  auto Binding = [](const auto &Apply) {
    return succeeding(Role::Binds, Apply);
  };
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  Table.add("cuTexObjectCreate", Binding(createTextureObject));
  addAll(Table, "cuModuleGetTexRef cuModuleGetSurfRef", Using([](Call &C) {
           C.State.store(C[0], PointerType,
                         literal(C, C[2]).empty()
                             ? C.State.unknown(PointerType, Foreign)
                             : symbol(C, C[2]));
         }));
  Table.add("cuTexRefSetAddress", Binding(setAddress));
  Table.add("cuTexRefSetAddress2D", Binding(setAddress2D));
  addAll(Table, "cuTexRefSetArray cuTexRefSetMipmappedArray cuSurfRefSetArray",
         Binding(bindArray));
  Table.add("cuTexRefSetFormat", Using(setFormat));
  Table.add("cuTexRefSetAddressMode", Using(setAddressMode));
  Table.add("cuTexRefSetFilterMode", Using([](Call &C) {
              setField(C, C[0], ReferenceField::FilterMode, C[1].Sym, IntType);
            }));
  Table.add("cuTexRefSetFlags", Using([](Call &C) {
              setField(C, C[0], ReferenceField::Normalized,
                       flag(C, C[1].Sym, NormalizedCoordinates), IntType);
            }));
  addAll(Table,
         "cuParamSetTexRef cuTexRefSetBorderColor cuTexRefSetMaxAnisotropy "
         "cuTexRefSetMipmapFilterMode cuTexRefSetMipmapLevelBias "
         "cuTexRefSetMipmapLevelClamp",
         Using([](Call &) {}));
}

} // namespace ttidy::models
