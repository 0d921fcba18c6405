// texture-fetch-mismatch: a fetch that doesn't suit its resource or format.
#include "checker/query/Coordinates.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

struct Mismatch {
  std::string Problem;
  std::string Advice;
  llvm::StringRef Function; ///< One that takes the same arguments, and suits.
};

/// Across these kinds of array a fetch gives 0, or loses its layer.
std::optional<Mismatch> ofArrayKind(Inspection &Run, const Access &Fetch,
                                    const std::string &Call) {
  const Allocation *Array = Fetch.Memory->Allocated;
  if (!Array || !Array->Flags || !Array->Flags->isConstant())
    return std::nullopt;
  const Geometry &Form = Fetch.Form;
  bool IsCubemap = (Array->Flags->Constant & Cubemap) != 0;
  bool IsLayered = (Array->Flags->Constant & Layered) != 0;
  if (Form.IsCubemap != IsCubemap)
    return IsCubemap ? Mismatch{Call + "a cubemap", "fetch with texCubemap"}
                     : Mismatch{Call + "an array that is no cubemap",
                                "allocate it with cudaArrayCubemap"};
  if (IsCubemap)
    return std::nullopt;
  Interval Depth = Run.Terms.bounds(Array->Extent[2]);
  if (IsLayered) {
    std::string Advice = "fetch with tex1DLayered or tex2DLayered, or allocate "
                         "it without cudaArrayLayered";
    if (Form.Dimensions == 3)
      return Mismatch{Call + "a layered array", Advice};
    // A plain fetch reads the first layer, which a view may have chosen.
    if (Form.IsLayered || Depth.Low <= 1 || Fetch.Texture->FirstLayer)
      return std::nullopt;
    return Mismatch{" with " + Fetch.Function.str() +
                        ", which reads only the first of its layers",
                    Advice};
  }
  if (Form.IsLayered) {
    Term Layer = Fetch.Coordinates[2];
    if (Depth.High == 0 &&
        (Layer->isConstant() ? Layer->is(0) : !Layer->has(Varies)))
      return std::nullopt;
    return Mismatch{" by layer with " + Fetch.Function.str() +
                        ", but its array has no layers",
                    "allocate it with cudaMalloc3DArray and cudaArrayLayered"};
  }
  if (Form.Dimensions == 3 && Depth.High == 0)
    return Mismatch{Call + "an array without depth",
                    "fetch with tex2D, or allocate it with cudaMalloc3DArray "
                    "and a depth of at least 1"};
  if (Form.Dimensions < 3 && Depth.Low > 1)
    return Mismatch{Call + "a 3D array", "fetch with tex3D"};
  return std::nullopt;
}

std::optional<Mismatch> ofFunction(Inspection &Run, const Access &Fetch) {
  Layout Shape = Fetch.Texture->Shape;
  std::string Call = " with " + Fetch.Function.str() + ", which can't read ";
  if (Fetch.Form.IsLinearFetch) {
    if (Shape == Layout::Linear)
      return std::nullopt;
    if (Shape == Layout::Pitched)
      return Mismatch{Call + "pitched memory",
                      "fetch with tex2D, or bind it as linear memory"};
    return Mismatch{Call + "an array",
                    "fetch with tex1D, or bind linear memory", "tex1D"};
  }
  if (Shape == Layout::Linear)
    return Mismatch{Call + "linear memory",
                    "fetch with tex1Dfetch, or bind an array or pitched memory",
                    Fetch.Function == "tex1D" && !Fetch.Coordinates[0]->IsReal
                        ? "tex1Dfetch"
                        : ""};
  if (Shape == Layout::Pitched &&
      (Fetch.Form.Dimensions == 3 || Fetch.Form.IsLayered))
    return Mismatch{Call + "pitched memory",
                    "fetch with tex2D, or bind an array"};
  return Shape == Layout::Array ? ofArrayKind(Run, Fetch, Call) : std::nullopt;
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

/// The runs in which a branch has chosen 32-bit integers for a texture that
/// leaves it to the driver to promote its texels, which it does to narrow ones.
Condition escapesPromotion(Inspection &Run, const Access &Fetch) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Fetch.Texture;
  Term Promotes = Fetch.Sampling->NormalizedRead.Is;
  if (Bound.Format || !Fetch.Sampling->PromotesByDefault || !Promotes ||
      !Promotes->is(1) || Fetch.Texel.ElementKind != ir::TypeKind::Float)
    return Terms.never();
  const Event *Made = &Bound;
  if (Bound.Shape == Layout::Array)
    Made = Fetch.Memory->Allocated;
  Condition Raw = Terms.never();
  for (const Description &Given : Run.Events.Descriptions) {
    if (!Made || Given.Made != Made || Given.Fields.empty() ||
        Given.Fields[0].first != "Format")
      continue;
    // `CU_AD_FORMAT_UNSIGNED_INT32` and `CU_AD_FORMAT_SIGNED_INT32`.
    for (auto [When, Format] :
         Terms.cases(Given.Fields[0].second, Given.When, 2 * limit::Cases))
      if (Format->is(0x03) || Format->is(0x0a))
        Raw = Terms.either(Raw, When);
  }
  // A launch that has a test of its own may be the one for the other formats.
  return Made && Terms.implies(Terms.both(Made->When, Bound.When),
                               Run.onHost(Fetch.When))
             ? Terms.both(Raw, Fetch.When)
             : Terms.never();
}

void checkSurfaceTexel(Inspection &Run, const Launch &In, const Access &Use) {
  if (!stepsBySmallerTexels(Use) ||
      !Run.confirms(Run.isEvident(Use.When, Use, Lost | Foreign)))
    return;
  const Binding &Bound = *Use.Texture;
  Run.report(*In.Where, describe(In) + " accesses " +
                            llvm::Twine(Use.Texel.Size) +
                            " bytes at each texel of " + describe(Bound) +
                            ", but its texels are " + describe(*Bound.Format))
      .causedBy({Bound.Where, Use.Where})
      .binding(Bound)
      .fetch(Use)
      .context(In)
      .advise("read or write a type of the texel's size");
}

} // namespace

void checkFetchMismatch(Inspection &Run) {
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (Fetch.Kind != AccessKind::Fetch) {
      checkSurfaceTexel(Run, In, Fetch);
      return;
    }
    const Allocation *Made = Fetch.Memory->Allocated;
    for (Term Needed :
         {Fetch.Sampling->NormalizedRead.Is, Made ? Made->Flags : nullptr})
      if (Needed && rootOf(Needed)->has(Lost))
        Run.confirms(Run.unknownAs(Needed, Lost));
    std::optional<Mismatch> Found =
        Fetch.Texture->isOfHip() ? std::nullopt : ofFunction(Run, Fetch);
    if (!Found)
      Found = ofTexel(Fetch);
    Condition When = Found ? Fetch.When : escapesPromotion(Run, Fetch);
    if (!Found && !When->isFalse())
      Found = {" as floats, but a branch makes its texels 32-bit integers",
               "only 8- and 16-bit integers are promoted; fetch that format "
               "as integers, or refuse it"};
    if (!Found || !Run.confirms(Run.isEvident(When, Fetch, Lost | Foreign)))
      return;
    const Binding &Bound = *Fetch.Texture;
    Run.report(*In.Where,
               describe(In) + " fetches " + describe(Bound) + Found->Problem)
        .causedBy({Bound.Where, Fetch.Where})
        .binding(Bound)
        .fetch(Fetch)
        .context(In)
        .hint(FixHint::Kind::Rename,
              {Found->Function.empty() ? nullptr : Fetch.Where},
              Found->Function)
        .advise(Found->Advice);
  });
}

} // namespace ttidy::analysis::rules
