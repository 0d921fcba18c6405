// texture-fetch-mismatch: a fetch that doesn't suit its resource or format.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

struct Mismatch {
  std::string Problem;
  std::string Cure;
};

std::optional<Mismatch> ofFunction(const Access &Fetch) {
  Layout Shape = Fetch.Texture->Shape;
  std::string Call = " with " + Fetch.Function.str() + ", which can't read ";
  if (Fetch.Form.IsLinearFetch) {
    if (Shape != Layout::Array)
      return std::nullopt;
    return Mismatch{Call + "an array",
                    "fetch with tex1D, or bind linear memory"};
  }
  if (Shape == Layout::Linear)
    return Mismatch{
        Call + "linear memory",
        "fetch with tex1Dfetch, or bind an array or pitched memory"};
  if (Shape == Layout::Pitched &&
      (Fetch.Form.Dimensions == 3 || Fetch.Form.IsLayered))
    return Mismatch{Call + "pitched memory",
                    "fetch with tex2D, or bind an array"};
  return std::nullopt;
}

std::optional<Mismatch> ofTexel(const Access &Fetch) {
  const std::optional<ChannelFormat> &Format = Fetch.Texture->Format;
  ir::Type Texel = Fetch.Texel;
  Term Normalized = Fetch.Sampling->NormalizedRead.Is;
  if (!Format || Texel.ElementSize == 0 || !Normalized ||
      !Normalized->isConstant())
    return std::nullopt;
  bool GivesFloats =
      Format->Kind == ChannelKind::Float ||
      (!Normalized->is(0) &&
       (Format->Bits < 32 || !Fetch.Sampling->PromotesByDefault));
  bool WantsFloats = Texel.ElementKind == ir::TypeKind::Float;
  ChannelFormat Wanted{WantsFloats ? ChannelKind::Float
                       : Texel.ElementKind == ir::TypeKind::Signed
                           ? ChannelKind::Signed
                           : ChannelKind::Unsigned,
                       8 * Texel.ElementSize,
                       static_cast<int64_t>(Texel.Size / Texel.ElementSize)};
  bool AreRawHalves = Format->Kind == ChannelKind::Float &&
                      Format->Bits == 16 && Wanted.Bits == 16;
  if ((AreRawHalves || (GivesFloats == WantsFloats &&
                        (WantsFloats || Wanted.Bits == Format->Bits))) &&
      (Fetch.Form.IsGather || Wanted.Channels == Format->Channels))
    return std::nullopt;
  return Mismatch{" as " + describe(Wanted) + ", but its texels are " +
                      describe(*Format) +
                      (GivesFloats && Format->Kind != ChannelKind::Float
                           ? ", read as floats"
                           : ""),
                  "make the fetch's type and the channel format agree with the "
                  "data"};
}

} // namespace

void checkFetchMismatch(Inspection &Run) {
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (Fetch.Kind != AccessKind::Fetch)
      return;
    std::optional<Mismatch> Found = ofFunction(Fetch);
    if (!Found)
      Found = ofTexel(Fetch);
    if (!Found || !Run.isEvident(Fetch.When, In.When, Lost | Foreign))
      return;
    const Binding &Bound = *Fetch.Texture;
    Run.report(*In.Where,
               describe(In) + " fetches " + describe(Bound) + Found->Problem)
        .causedBy({Bound.Where, Fetch.Where})
        .binding(Bound)
        .fetch(Fetch)
        .context(In)
        .mend(Found->Cure);
  });
}

} // namespace ttidy::rules
