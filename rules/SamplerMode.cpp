// texture-sampler-mode: a setting that is ignored, rejected or contradicted.
#include "checker/query/AccessKey.h"
#include "checker/query/Coordinates.h"
#include "checker/query/Separation.h"
#include "rules/Rules.h"
#include "llvm/ADT/Sequence.h"

namespace ttidy::analysis::rules {
namespace {

struct Fault {
  std::string Problem;
  const Site *SetAt = nullptr;
  llvm::StringRef SettingNote;
  llvm::StringRef Advice;
  FixHint::Kind Change = FixHint::Kind::Assign;
  std::string To; ///< Empty if no one setting mends it.
  /// The assignments to change, if they are not just SetAt.
  llvm::SmallVector<const Site *, 3> Sites;
  bool IsOnlyIgnored = false;
};

void hintAt(Diagnostic &Found, const Fault &Cause) {
  if (!Cause.To.empty())
    Found.hint(Cause.Change,
               Cause.Sites.empty() ? llvm::ArrayRef(Cause.SetAt)
                                   : llvm::ArrayRef(Cause.Sites),
               Cause.To);
}

/// The runs, of \p Among, in which a setting is known to be \p Wanted.
Condition is(Algebra &Terms, const Setting &Mode, int64_t Wanted,
             Condition Among) {
  Condition When = Terms.never();
  if (Mode.Is)
    for (const Case &Each : Terms.cases(Mode.Is, Among, limit::Cases))
      if (Each.Value->is(Wanted))
        When = Terms.either(When, Each.When);
  return When;
}

/// What creation rejects. \p Happens judges a condition within \p Among.
std::optional<Fault> findRejected(Algebra &Terms, const Binding &Bound,
                                  const Sampler &Modes, bool GivesIntegers,
                                  Condition Among,
                                  llvm::function_ref<bool(Condition)> Happens) {
  // The two APIs differ on whether they hold it against a view's format.
  if (Bound.FirstLayer)
    return std::nullopt;
  if (Bound.Format && Bound.Format->Bits == 32 && !Modes.PromotesByDefault &&
      Bound.Format->Kind != ChannelKind::Float &&
      Happens(is(Terms, Modes.NormalizedRead, 1, Among)))
    return Fault{"asks for a normalized read of 32-bit texels, which only 8- "
                 "and 16-bit integers allow",
                 Modes.NormalizedRead.AssignedAt, "the read mode is set here",
                 "use cudaReadModeElementType and scale in the kernel"};
  if (Bound.Shape != Layout::Linear &&
      (Bound.Format ? Bound.Format->Kind != ChannelKind::Float
                    : GivesIntegers) &&
      Happens(Terms.both(is(Terms, Modes.LinearFilter, 1, Among),
                         is(Terms, Modes.NormalizedRead, 0, Among))))
    return Fault{"asks for linear filtering of integer results, which the "
                 "hardware rejects",
                 Modes.LinearFilter.AssignedAt,
                 "the filter mode is set here",
                 "use point filtering, float texels, or "
                 "cudaReadModeNormalizedFloat",
                 FixHint::Kind::Assign,
                 "cudaFilterModePoint"};
  return std::nullopt;
}

/// Where axes are set to wrap or mirror.
llvm::SmallVector<const Site *, 3> repeatingAxes(const Sampler &Modes) {
  llvm::SmallVector<const Site *, 3> Sites;
  for (const Setting &Mode : Modes.AddressModes)
    if (Mode.AssignedAt && (Mode.Is->is(Wrap) || Mode.Is->is(Mirror)))
      Sites.push_back(Mode.AssignedAt);
  return Sites;
}

Fault clampsInstead(const Sampler &Modes, const Setting &Axis) {
  return {std::string("is set to ") +
              (Axis.Is->is(Mirror) ? "mirror" : "wrap") +
              " without normalized coordinates, so it clamps",
          Axis.AssignedAt,
          "the address mode is set here",
          "turn on normalized coordinates and divide by the size, or "
          "say cudaAddressModeClamp if clamping is meant",
          FixHint::Kind::Assign,
          "cudaAddressModeClamp",
          repeatingAxes(Modes),
          /*IsOnlyIgnored=*/true};
}

/// Every fetch uses the first axis, except those of a cubemap.
std::optional<Fault> findWithoutFetch(Inspection &Run, const Binding &Bound) {
  auto Happens = [&](Condition When) {
    return Run.confirms(Run.isEvident(When, Bound.Reached, Lost | Foreign));
  };
  const Sampler &Modes = Bound.Sampling;
  if (std::optional<Fault> Found =
          findRejected(Run.Terms, Bound, Modes, /*GivesIntegers=*/false,
                       Bound.When, Happens))
    return Found;
  const Allocation *Made = Bound.Memory ? Bound.Memory->Allocated : nullptr;
  const bool IsFlat =
      Bound.Shape == Layout::Pitched ||
      (Bound.Shape == Layout::Array && Made && Made->Flags &&
       Made->Flags->isConstant() && (Made->Flags->Constant & Cubemap) == 0);
  const Setting &First = Modes.AddressModes[0];
  // A program that is seen whole makes no fetch that is out of view.
  if (IsFlat && !Run.Events.IsWholeProgram && First.AssignedAt &&
      (First.Is->is(Wrap) || First.Is->is(Mirror)) &&
      Happens(Run.Terms.both(
          First.WhenAssigned,
          is(Run.Terms, Modes.NormalizedCoordinates, 0, Bound.When))))
    return clampsInstead(Modes, First);
  return std::nullopt;
}

class Judge {
public:
  Judge(Inspection &Run, const Launch &In, const Access &Fetch)
      : Run(Run), Terms(Run.Terms), In(In), Fetch(Fetch), Bound(*Fetch.Texture),
        Modes(*Fetch.Sampling) {}

  std::optional<Fault> find() {
    bool GivesIntegers = Fetch.Texel.ElementKind == ir::TypeKind::Signed ||
                         Fetch.Texel.ElementKind == ir::TypeKind::Unsigned;
    if (std::optional<Fault> Found =
            findRejected(Terms, Bound, Modes, GivesIntegers, Fetch.When,
                         [&](Condition When) { return happens(When); }))
      return Found;
    if (Bound.Shape == Layout::Linear || Fetch.Form.IsLinearFetch)
      return std::nullopt;
    if (Fetch.Form.IsCubemap)
      return std::nullopt;
    if (std::optional<Fault> Found = findInCoordinates())
      return Found;
    for (const Setting &Mode :
         llvm::ArrayRef(Modes.AddressModes).take_front(Fetch.Form.Dimensions))
      if (Mode.AssignedAt &&
          happens(Terms.both(
              Terms.both(Mode.WhenAssigned,
                         Terms.either(is(Mode, Wrap), is(Mode, Mirror))),
              is(Modes.NormalizedCoordinates, 0))))
        return clampsInstead(Modes, Mode);
    return findForgottenAxis();
  }

private:
  Condition is(const Setting &Mode, int64_t Wanted) {
    if (Mode.Is)
      for (const Case &Each : Terms.cases(Mode.Is, Fetch.When, limit::Cases)) {
        if (Each.Value->asAtom(AtomKind::Select))
          Run.confirms(UnknownReason{UnknownReason::HitLimit, Mode.AssignedAt,
                                     Limit::Cases});
        else if (rootOf(Each.Value)->has(Lost))
          Run.confirms(Run.unknownAs(Each.Value, Lost));
      }
    return rules::is(Terms, Mode, Wanted, Fetch.When);
  }
  Condition isOn(const Setting &Mode) { return is(Mode, 1); }
  bool happens(Condition When) {
    return Run.confirms(Run.isEvident(When, Fetch, Lost | Foreign));
  }

  bool isWiderThanAFewTexels() const {
    const Allocation *Array = Bound.Memory->Allocated;
    Term Width =
        Bound.Width ? Bound.Width : (Array ? Array->Extent[0] : nullptr);
    return !Width || !Width->isConstant() || Width->Constant > 2;
  }

  /// Whether all fetches stay clear of the edges, where a mode would show.
  bool staysInside(size_t Axis) const {
    const Allocation *Array = Bound.Memory->Allocated;
    Term Extent = Array && Array->Extent[Axis]
                      ? Array->Extent[Axis]
                      : (Axis == 0 ? Bound.Width : Bound.Height);
    if (!Fetch.Coordinates[Axis]->has(Varies) ||
        (Extent && Terms.bounds(Extent).High <= 1))
      return true;
    Term Texel = Fetch.Texels[Axis];
    return Extent && !readsNeighbours(Fetch) &&
           isNeverPositive(Terms, Terms.multiply(Texel, -1), In, Fetch.When) &&
           isNeverPositive(Terms, Terms.add(Terms.subtract(Texel, Extent), 1),
                           In, Fetch.When);
  }

  /// Zero is wrap, which acts as clamp without normalized coordinates.
  std::optional<Fault> findForgottenAxis() {
    auto Axes =
        llvm::ArrayRef(Modes.AddressModes).take_front(Fetch.Form.Dimensions);
    for (auto [Axis, Forgotten] : llvm::enumerate(Axes)) {
      if (Forgotten.AssignedAt || !Forgotten.Is || !Forgotten.Is->is(Wrap))
        continue;
      for (const Setting &Set : Axes) {
        if (!Set.AssignedAt)
          continue;
        Condition Differs = Terms.either(
            is(Set, Border),
            Terms.both(isOn(Modes.NormalizedCoordinates),
                       Terms.either(is(Set, Clamp), is(Set, Mirror))));
        if (!Differs->isFalse() && !staysInside(Axis) && happens(Differs))
          return Fault{"leaves addressMode[" + std::to_string(Axis) +
                           "] at zero, so " + "xyz"[Axis] +
                           " is treated otherwise at the edges than the axis "
                           "that was set",
                       Set.AssignedAt,
                       "the mode of another axis is set here",
                       "set the address mode of each axis that is fetched",
                       FixHint::Kind::SetAxis,
                       std::to_string(Axis)};
      }
    }
    return std::nullopt;
  }

  /// Whether other launches start the same fetch further along, so that this
  /// one draws the first tile of a magnified image.
  bool isFirstTile() const {
    auto StartsFurther = [&](const Access &Other) {
      return Other.Kind == AccessKind::Fetch && Other.Where &&
             Other.Where->At == Fetch.Where->At &&
             llvm::any_of(
                 llvm::seq<size_t>(Fetch.Form.Dimensions), [&](size_t Axis) {
                   if (!Other.Coordinates[Axis])
                     return false;
                   Term Start = forFirstThread(Terms, Other.Coordinates[Axis]);
                   return Start !=
                              forFirstThread(Terms, Fetch.Coordinates[Axis]) &&
                          asNumber(Start).value_or(0) >= 1;
                 });
    };
    return llvm::any_of(Run.Events.Launches, [&](const Launch &Each) {
      return &Each != &In && llvm::any_of(Each.Accesses, StartsFurther);
    });
  }

  std::optional<Fault> findInCoordinates() {
    auto Coordinates =
        llvm::ArrayRef(Fetch.Coordinates).take_front(Fetch.Form.Dimensions);
    const Setting &Flag = Modes.NormalizedCoordinates;
    if (llvm::any_of(Coordinates, countsTexels) && happens(isOn(Flag)))
      return Fault{"takes normalized coordinates, but is fetched with texel "
                   "indices",
                   Flag.AssignedAt,
                   "normalized coordinates are turned on here",
                   "divide the coordinates by the texture's size, or turn "
                   "normalized coordinates off",
                   FixHint::Kind::Assign,
                   repeatingAxes(Modes).empty() ? "false" : ""};
    if (Coordinates[0]->IsReal && isWiderThanAFewTexels() &&
        !is(Flag, 0)->isFalse() &&
        (isNormalizedElsewhere(In, Fetch) ||
         (staysWithinOne(Run, In, Fetch, Coordinates[0]) &&
          llvm::all_of(Coordinates.drop_front(),
                       [&](Term Other) {
                         std::optional<double> Fixed = asNumber(Other);
                         return Fixed ? *Fixed >= 0 && *Fixed <= 1
                                      : staysWithinOne(Run, In, Fetch, Other);
                       }) &&
          !isFirstTile())) &&
        happens(is(Flag, 0)))
      return Fault{
          "takes texel coordinates, but is fetched with fractions of "
          "its size, which all land on its first texels",
          Flag.AssignedAt,
          "normalized coordinates are turned off here",
          "turn on normalized coordinates, or don't divide by the size",
          FixHint::Kind::Assign,
          "true"};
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
  llvm::DenseSet<const Binding *> Fetched;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    const Binding &Bound = *Fetch.Texture;
    if (Fetch.Kind != AccessKind::Fetch || Bound.isOfHip())
      return;
    Fetched.insert(&Bound);
    if (std::optional<Fault> Found = Judge(Run, In, Fetch).find()) {
      Run.report(*In.Where, describe(Bound) + " " + Found->Problem)
          .causedBy({Bound.Where, Found->SetAt})
          .binding(Bound)
          .note(Found->SetAt, Found->SettingNote)
          .fetch(Fetch)
          .context(In)
          .fragileIf(Found->IsOnlyIgnored)
          .advise(Found->Advice);
      hintAt(Run.Diagnostics.back(), *Found);
    }
  });
  Run.forEachBinding([&](const Binding &Bound) {
    if (Bound.Reference || Bound.IsSurface || Bound.isOfHip() ||
        Fetched.contains(&Bound))
      return;
    if (std::optional<Fault> Found = findWithoutFetch(Run, Bound)) {
      Run.report(*Bound.Where, describe(Bound) + " " + Found->Problem)
          .causedBy({Bound.Where, Found->SetAt})
          .binding(Bound)
          .note(Found->SetAt, Found->SettingNote)
          .context(Bound)
          .fragileIf(Found->IsOnlyIgnored)
          .advise(Found->Advice);
      hintAt(Run.Diagnostics.back(), *Found);
    }
  });
}

} // namespace ttidy::analysis::rules
