#include "checker/exec/Opaque.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::analysis {

constexpr int64_t StandInSize = 4;

/// `data` in `image.data(0)`, or else the name of the function itself.
static llvm::StringRef writtenName(const Site &Call, const ir::Function &Callee,
                                   llvm::ArrayRef<ir::Argument> Arguments) {
  llvm::StringRef Name = Callee.Name;
  const size_t This = Callee.Result.Kind == ir::TypeKind::Aggregate ? 1 : 0;
  if (Name.ends_with("operator()") && This < Arguments.size())
    Name = Call.text(Arguments[This].Spelling);
  return Name.substr(Name.find_last_of(".>:") + 1);
}

/// C++ names the accessors of a buffer after what they return.
static bool isAccessor(llvm::StringRef Name) {
  return Name == "get" ||
         llvm::any_of(std::array{"data", "ptr", "pointer"},
                      [&](llvm::StringRef Word) {
                        return Name.ends_with_insensitive(Word) &&
                               (Name.size() == Word.size() ||
                                !Name.starts_with_insensitive("set"));
                      });
}

std::optional<std::vector<Term>>
scalarsOf(Machine &State, llvm::ArrayRef<Value> Values,
          llvm::ArrayRef<ir::Argument> Arguments) {
  std::vector<Term> Scalars;
  for (auto [Passed, How] : llvm::zip(Values, Arguments)) {
    if (How.Ty.Kind != ir::TypeKind::Pointer &&
        How.Ty.Kind != ir::TypeKind::Aggregate)
      Scalars.push_back(Passed.Sym);
    else if (How.PointsToOne && How.PointsToConst && How.Pointee.Size &&
             How.Pointee.Kind != ir::TypeKind::Aggregate)
      Scalars.push_back(State.load(Passed, How.Pointee).Sym);
    else
      return std::nullopt;
  }
  return Scalars;
}

std::optional<OpaqueObjects::Located> OpaqueObjects::locate(Value Address) {
  const auto Places = State.targets(Address);
  if (Places.size() != 1 || !holdsBytes(Places[0].In))
    return std::nullopt;
  Target At = Places[0];
  const int64_t Member =
      floorDivide(At.Offset->Constant + (ir::StandInMemberStride / 2),
                  ir::StandInMemberStride);
  At.Offset = State.Terms.add(At.Offset, -Member * ir::StandInMemberStride);
  const Term Bytes = State.Store.read(At, StandInSize).first;
  State.Store.remember(At, StandInSize, Bytes);
  const Term Start = State.Terms.add(State.Store.addressOf(At.In), At.Offset);
  return Located{
      {Answered.contains(Bytes) ? nullptr : Start, Bytes}, At, Member};
}

// What a caller passed is the caller's, until the object may have changed.
Value OpaqueObjects::placeOf(Value Address) {
  const std::optional<Located> At = locate(Address);
  if (!At)
    return State.unknown(PointerType, Foreign);
  Known &Whole = Objects[At->Whole];
  Value &Place = Whole.Places[{
      At->Member,
      At->Member
          ? State.Store.read(State.targets(Address)[0], StandInSize).first
          : nullptr}];
  if (!Place.Sym)
    Place = State.unknown(PointerType,
                          Whole.Calls == 0 &&
                                  rootOf(At->Whole.second)->Traits == Input
                              ? Input
                              : Foreign);
  return Place;
}

void OpaqueObjects::forgetNumbers(const Located &At) {
  Known &Whole = Objects[At.Whole];
  ++Whole.Calls;
  for (Value Place : llvm::make_second_range(Whole.Places))
    State.escape(Place, PointerType.Size, Reach::WritesData);
}

std::optional<std::vector<Term>>
OpaqueObjects::questionOf(const ir::Function &Callee, llvm::StringRef Name,
                          llvm::ArrayRef<Value> Values,
                          llvm::ArrayRef<ir::Argument> Arguments) {
  if (Callee.Class.empty() || Callee.IsConstructor || Arguments.empty() ||
      !Arguments[0].IsStandIn)
    return std::nullopt;
  const bool GivesPart =
      isAccessor(Name) || Callee.Result.Kind == ir::TypeKind::Pointer;
  const std::optional<Located> At = locate(Values[0]);
  if (!At || (!isAccessor(Name) && !Arguments[0].PointsToConst))
    return std::nullopt;
  auto Question = scalarsOf(State, Values.drop_front(), Arguments.drop_front());
  if (!Question)
    return std::nullopt;
  // Its two forms of `operator()` ask the same.
  const llvm::StringRef Operator = Callee.Name;
  Algebra &Terms = State.Terms;
  Question->insert(
      Question->end(),
      {At->Whole.first, At->Whole.second, Terms.constant(At->Member),
       Terms.constant(static_cast<int64_t>(llvm::xxh3_64bits(Operator) >> 2)),
       Terms.constant(GivesPart ? 0 : Objects[At->Whole].Calls)});
  return Question;
}

Value OpaqueObjects::call(
    const ir::Function &Callee, llvm::ArrayRef<Value> Values,
    llvm::ArrayRef<ir::Argument> Arguments,
    llvm::function_ref<Value(llvm::ArrayRef<ir::Argument>)> Perform) {
  const llvm::StringRef Name = writtenName(State.Here, Callee, Arguments);
  const size_t First = Callee.Result.Kind == ir::TypeKind::Aggregate ? 1 : 0;
  const auto Question = questionOf(Callee, Name, Values.drop_front(First),
                                   Arguments.drop_front(First));
  const bool ReturnsStandIn = First == 1 && Arguments[0].IsStandIn;
  if (Question)
    if (auto Found = Answers.find(*Question); Found != Answers.end()) {
      if (ReturnsStandIn)
        State.store(Values[0], IntType, Found->second);
      return Found->second;
    }

  llvm::SmallVector<ir::Argument> Effective(Arguments);
  for (size_t Position = First; Callee.IsStandIn && Position < Values.size();
       ++Position) {
    ir::Argument &How = Effective[Position];
    const std::optional<Located> At = How.IsStandIn && !How.PointsToConst
                                          ? locate(Values[Position])
                                          : std::nullopt;
    // A member that is handed over may be set. One that is called is a method.
    if (!At || (At->Member != 0 && (Position > First || Callee.Class.empty())))
      continue;
    How.PointsToConst = true;
    if (Name == "swap")
      State.Store.havoc(At->Start, StandInSize, /*KeepPointers=*/false,
                        Foreign);
    else if (!Question)
      forgetNumbers(*At);
  }
  Value Result = Perform(Effective);
  if (!Question || (First == 1 && !ReturnsStandIn))
    return Result;
  if (ReturnsStandIn) {
    Result = {State.Terms.content(State.unknown({}, Foreign).Sym,
                                  State.Terms.constant(0), StandInSize)};
    State.store(Values[0], IntType, Result);
    Answered.insert(Result.Sym);
  }
  return Answers[*Question] = Result;
}

} // namespace ttidy::analysis
