// texture-sampler-mode: a setting that is ignored, rejected or contradicted.
#include "checker/analysis/ThreadSampler.h"
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

struct Fault {
  std::string Problem;
  const Site *SetAt = nullptr;
  llvm::StringRef SettingNote;
  llvm::StringRef Cure;
};

class Judge {
public:
  Judge(Inspection &Run, const Launch &In, const Access &Fetch)
      : Run(Run), Terms(Run.Terms), In(In), Fetch(Fetch), Bound(*Fetch.Texture),
        Modes(*Fetch.Sampling) {}

  std::optional<Fault> find() {
    if (Bound.Format && Bound.Format->Bits == 32 && !Modes.PromotesByDefault &&
        Bound.Format->Kind != ChannelKind::Float &&
        happens(isOn(Modes.NormalizedRead)))
      return Fault{"asks for a normalized read of 32-bit texels, which only 8- "
                   "and 16-bit integers allow",
                   Modes.NormalizedRead.AssignedAt, "the read mode is set here",
                   "use cudaReadModeElementType and scale in the kernel"};
    if (Bound.Shape == Layout::Linear || Fetch.Form.IsLinearFetch)
      return std::nullopt;
    if (Bound.Format && Bound.Format->Kind != ChannelKind::Float &&
        happens(
            Terms.both(isOn(Modes.LinearFilter), is(Modes.NormalizedRead, 0))))
      return Fault{"asks for linear filtering of integer results, which the "
                   "hardware rejects",
                   Modes.LinearFilter.AssignedAt, "the filter mode is set here",
                   "use point filtering, float texels, or "
                   "cudaReadModeNormalizedFloat"};
    if (Fetch.Form.IsCubemap)
      return std::nullopt;
    if (std::optional<Fault> Found = findInCoordinates())
      return Found;
    for (const Setting &Mode :
         llvm::ArrayRef(Modes.AddressModes).take_front(Fetch.Form.Dimensions))
      if (Mode.AssignedAt &&
          happens(Terms.both(Terms.either(is(Mode, Wrap), is(Mode, Mirror)),
                             is(Modes.NormalizedCoordinates, 0))))
        return Fault{
            std::string("is set to ") +
                (Mode.Is->is(Mirror) ? "mirror" : "wrap") +
                " without normalized coordinates, so it clamps",
            Mode.AssignedAt, "the address mode is set here",
            "turn on normalized coordinates and divide by the size, or "
            "say cudaAddressModeClamp if clamping is meant"};
    return std::nullopt;
  }

private:
  /// The runs in which a setting is known to be \p Wanted.
  Condition is(const Setting &Mode, int64_t Wanted) {
    Condition When = Terms.never();
    if (Mode.Is)
      for (const Case &Each : Terms.cases(Mode.Is, Fetch.When, 8))
        if (Each.Value->is(Wanted))
          When = Terms.either(When, Each.When);
    return When;
  }
  Condition isOn(const Setting &Mode) { return is(Mode, 1); }
  bool happens(Condition When) {
    return Run.isEvident(When, In.When, Lost | Foreign);
  }

  /// Whether a coordinate steps by whole texels from thread to thread.
  static bool countsTexels(Term Coordinate) {
    auto IsWhole = [](const Monomial &Part) {
      return llvm::none_of(Part.Factors, [](auto *F) { return F->IsReal; });
    };
    return llvm::any_of(Coordinate->Monomials, [&](const Monomial &Part) {
      return IsWhole(Part) && Part.Factors.size() == 1 &&
             Part.Factors[0]->Kind == AtomKind::Symbol &&
             Part.Factors[0]->has(Varies) && !Part.Factors[0]->has(Data) &&
             Part.Factors[0]->Range.High > 1;
    });
  }

  /// Whether all threads stay within [0, 1], at many different places.
  bool staysWithinOne(Term Coordinate) {
    if (!Coordinate->IsReal || !Coordinate->has(Varies) ||
        Coordinate->has(Data | Lost))
      return false;
    Condition When = Run.onHost(Fetch.When);
    Footprint Reach{&In, &Fetch, Coordinate, Terms.given(Fetch.When, When)};
    ThreadSampler Sampler(Terms, When, Reach);
    for (unsigned Scenario = 0; Scenario < Sampler.allScenarios(); ++Scenario) {
      Sampler.choose(Scenario);
      auto Instances = Sampler.sample(Reach);
      if (!Instances || Instances->size() < 8 ||
          Instances->front().Offset < -0.25 ||
          Instances->back().Offset > 1.25 ||
          Instances->back().Offset - Instances->front().Offset < 0.25)
        return false;
    }
    return true;
  }

  /// Whether another texture of the launch takes the very same fractions as
  /// normalized coordinates.
  bool isNormalizedElsewhere() {
    Term X = Fetch.Coordinates[0];
    return X->asAtom(AtomKind::Ratio) && X->has(Varies) &&
           llvm::any_of(In.Accesses, [&](const Access &Other) {
             Term Flag = Other.Kind == AccessKind::Fetch && Other.Sampling
                             ? Other.Sampling->NormalizedCoordinates.Is
                             : nullptr;
             return Flag && Flag->is(1) &&
                    Other.Coordinates == Fetch.Coordinates;
           });
  }

  bool isWiderThanAFewTexels() const {
    const Allocation *Array = Bound.Memory->Allocated;
    Term Width =
        Bound.Width ? Bound.Width : (Array ? Array->Extent[0] : nullptr);
    return !Width || !Width->isConstant() || Width->Constant > 2;
  }

  std::optional<Fault> findInCoordinates() {
    auto Coordinates =
        llvm::ArrayRef(Fetch.Coordinates).take_front(Fetch.Form.Dimensions);
    const Setting &Flag = Modes.NormalizedCoordinates;
    if (llvm::any_of(Coordinates, countsTexels) && happens(isOn(Flag)))
      return Fault{"takes normalized coordinates, but is fetched with texel "
                   "indices",
                   Flag.AssignedAt, "normalized coordinates are turned on here",
                   "divide the coordinates by the texture's size, or turn "
                   "normalized coordinates off"};
    if (Coordinates[0]->IsReal && isWiderThanAFewTexels() &&
        happens(is(Flag, 0)) &&
        (isNormalizedElsewhere() ||
         (staysWithinOne(Coordinates[0]) &&
          llvm::all_of(Coordinates.drop_front(), [&](Term Other) {
            std::optional<double> Fixed = asNumber(Other);
            return Fixed ? *Fixed >= 0 && *Fixed <= 1 : staysWithinOne(Other);
          }))))
      return Fault{
          "takes texel coordinates, but is fetched with fractions of "
          "its size, which all land on its first texels",
          Flag.AssignedAt, "normalized coordinates are turned off here",
          "turn on normalized coordinates, or don't divide by the size"};
    return std::nullopt;
  }

  Inspection &Run;
  Algebra &Terms;
  const Launch &In;
  const Access &Fetch;
  const Binding &Bound;
  const Sampler &Modes;
};

} // namespace

void checkSamplerMode(Inspection &Run) {
  llvm::DenseMap<std::pair<const void *, const void *>, unsigned> Visits;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    const Binding &Bound = *Fetch.Texture;
    if (Fetch.Kind != AccessKind::Fetch ||
        ++Visits[{Fetch.Where->At, Bound.Where->inUserCode()->At}] > 16)
      return;
    if (std::optional<Fault> Found = Judge(Run, In, Fetch).find())
      Run.report(*In.Where, describe(Bound) + " " + Found->Problem)
          .causedBy({Bound.Where, Found->SetAt})
          .binding(Bound)
          .note(Found->SetAt, Found->SettingNote)
          .fetch(Fetch)
          .context(In)
          .mend(Found->Cure);
  });
}

} // namespace ttidy::rules
