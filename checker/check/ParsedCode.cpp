#include "checker/check/ParsedCode.h"
#include "llvm/ADT/Sequence.h"

namespace ttidy::analysis {

using ledger::Entry;
using llvm::StringRef;
using Kind = ir::Obstacle::Kind;

bool isReadInPart(const ir::Module &Unit) {
  return !Unit.FirstErrors.empty() ||
         llvm::any_of(Unit.Obstacles, [](const ir::Obstacle &Each) {
           return Each.What == Kind::CompileError ||
                  Each.What == Kind::MissingHeader;
         });
}

StringRef ownName(StringRef Qualified) {
  return Qualified.substr(Qualified.rfind(':') + 1);
}

ParsedCode::ParsedCode(const Programs &All) {
  for (auto [Unit, Code] : All) {
    const bool IsInPart = isReadInPart(*Unit);
    for (const ir::File &Each : Unit->Files)
      if (File &Known = Files[Each.Path];
          !Known.Unit || (IsInPart && !Known.IsReadInPart)) {
        Known.Unit = Unit;
        Known.IsReadInPart = IsInPart && !Each.IsSystem;
      }
    for (const ir::Function &Each : Unit->Functions)
      if (Each.HasBody && !Each.IsSystem && !Each.IsDeviceOnly &&
          !isMain(Each) && Code->effectsOf({Unit, &Each}).has(Effects::Fetches))
        Fetching[ownName(Each.Name)].push_back({Unit, &Each});
  }
  for (auto [Unit, Code] : All)
    add(*Code, *Unit);
}

void ParsedCode::add(const Program &Code, const ir::Module &Unit) {
  std::vector<File *> ByNumber;
  ByNumber.reserve(Unit.Files.size());
  for (const ir::File &Each : Unit.Files)
    ByNumber.push_back(&Files[Each.Path]);
  auto FileAt = [&](ir::Location Loc) {
    return Loc.File < ByNumber.size() ? ByNumber[Loc.File] : nullptr;
  };
  for (const ir::Obstacle &Each : Unit.Obstacles)
    if (File *In = FileAt(Each.Loc))
      In->Obstacles.push_back(&Each);
  for (const ir::Function &Each : Unit.Functions) {
    if (Each.IsSystem || !Each.HasBody)
      continue;
    if (File *In = FileAt(Each.Loc))
      In->Definitions.insert({ownName(Each.Name), Each.Loc.Line});
    for (const ir::Instruction &Step : Each.Body)
      if (File *In = FileAt(Step.Loc); In && In->IsReadInPart)
        addStep(Code, Unit, Step, *In);
  }
}

/// A declaration that links to no namesake may have a stand-in for a type.
bool ParsedCode::isKnown(const ir::Function &Used) const {
  if (Used.HasBody)
    return true;
  auto Namesakes = Fetching.find(ownName(Used.Name));
  return !Used.IsStandIn &&
         (Namesakes == Fetching.end() ||
          llvm::none_of(Namesakes->second, [&](FunctionRef Each) {
            return Each->Name == Used.Name;
          }));
}

void ParsedCode::addStep(const Program &Code, const ir::Module &Unit,
                         const ir::Instruction &Step, File &In) const {
  const uint32_t Line = Step.Loc.Line;
  In.Code.insert({"", Line});
  auto Note = [&](ir::Operand Each) {
    if (Each.Kind != ir::OperandKind::Function)
      return true;
    FunctionRef Used = Code.function(Unit, Each.Index);
    if (!isKnown(*Used.Item))
      return false;
    In.Uses.insert({ownName(Used->Name), Line});
    if (Step.Code == ir::Opcode::Call && Used->IsSystem &&
        Code.effectsOf(Used).has(Effects::Launches))
      In.Launches.insert({"", Line});
    return true;
  };
  // What is passed to a name that is not declared may be called or launched.
  if (Step.Code == ir::Opcode::Unknown || !llvm::all_of(Step.Operands, Note))
    return;
  for (const ir::Argument &Each : Step.Arguments)
    Note(Each.Value);
  if (Step.Code == ir::Opcode::Launch)
    In.Launches.insert({"", Line});
}

const ir::Obstacle *ParsedCode::obstacleTo(const Entry &Written) const {
  for (const ir::Obstacle *Each : Files.at(Written.Where.File).Obstacles)
    if (Each->What == Kind::InactiveCode &&
        llvm::is_contained(Written.Conditions, Each->Loc.Line))
      return Each;
  return nullptr;
}

bool ParsedCode::claims(const Entry &Written) const {
  const File &In = Files.at(Written.Where.File);
  auto Has = [](const Lines &All, StringRef Name, const ledger::Mark &At) {
    return llvm::any_of(
        llvm::seq_inclusive(At.FirstLine, At.LastLine),
        [&](uint32_t Line) { return All.contains({Name, Line}); });
  };
  const bool MayBeInactive =
      !Written.Conditions.empty() && !Has(In.Code, "", Written);
  // An inactive kernel counts unless the user has switched it off.
  if (Written.What == Entry::Kernel)
    return Has(In.Definitions, Written.Name, Written) ||
           (MayBeInactive && !In.IsReadInPart && !obstacleTo(Written));
  // Without an error, code is left out only if it is inactive, is never
  // instantiated or can't run. The first two are obstacles.
  if (!In.IsReadInPart)
    return true;
  const bool IsFunctionParsed =
      Has(In.Definitions, Written.Function.Name, Written.Function);
  if (Written.What == Entry::Launch)
    return Has(In.Launches, "", Written) ||
           (MayBeInactive && IsFunctionParsed) ||
           llvm::any_of(In.Obstacles, [&](const ir::Obstacle *Each) {
             return !Each->Kernel.empty() &&
                    Each->Loc.Line == Written.Where.Line;
           });
  return MayBeInactive || Has(In.Uses, Written.Name, Written) ||
         In.Definitions.contains({Written.Name, Written.Where.Line}) ||
         (Written.What == Entry::Fetch && Written.IsInTemplate);
}

} // namespace ttidy::analysis
