#include "checker/program/Linker.h"
#include "checker/ir/Symbols.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

namespace ttidy::analysis {
namespace {

namespace path = llvm::sys::path;

/// Higher for modules that lie closer together in the tree.
unsigned closeness(const ir::Module &A, const ir::Module &B) {
  llvm::StringRef X = path::parent_path(A.Path);
  llvm::StringRef Y = path::parent_path(B.Path);
  const auto Shared = static_cast<unsigned>(source::nearness(A.Path, B.Path));
  // `blur.cpp` and `blur.cu` belong together more than their neighbours do.
  llvm::StringRef StemA = path::stem(A.Path);
  llvm::StringRef StemB = path::stem(B.Path);
  bool AreNamesakes = StemA.starts_with(StemB) || StemB.starts_with(StemA);
  return (8 * Shared) + (X == Y ? 4 : 0) + (AreNamesakes ? 1 : 0) +
         (&A == &B ? 2 : 0);
}

/// A reference belongs to its translation unit unless it is declared `extern`.
bool isOwned(const ir::Global &Global) {
  return Global.Link == ir::Linkage::Internal ||
         (Global.IsDefined && isReference(Global));
}

bool isStep(const ir::Instruction &Step) {
  return Step.Code == ir::Opcode::Binary &&
         (Step.Op == ir::Operator::Add || Step.Op == ir::Operator::Sub) &&
         Step.Operands[1].Kind == ir::OperandKind::Integer;
}

bool isBuilt(const ir::Module &Unit) {
  return Unit.Globals.empty() || Unit.Globals.back().Symbol != ir::OutsideBuild;
}

bool usesCuda(const ir::Module &Unit) {
  return llvm::any_of(Unit.Functions, [](const ir::Function &Each) {
    const llvm::StringRef Name = Each.Name;
    return Each.IsKernel ||
           (Each.IsSystem && Name.starts_with("cu") && !Each.HasBody);
  });
}

llvm::StringRef mangledName(const ir::Function &Function) {
  llvm::StringRef Symbol = Function.Symbol;
  Symbol.consume_back(ir::GuessedSignature);
  return Symbol;
}

llvm::ArrayRef<ir::Parameter> writtenParameters(const ir::Function &Function) {
  return llvm::ArrayRef(Function.Parameters)
      .drop_front(Function.Result.Kind == ir::TypeKind::Aggregate ? 1 : 0);
}

/// A stand-in is a class, so only the other parameters must agree.
bool mayBeSame(const ir::Function &A, const ir::Function &B) {
  auto MayBeStandIn = [](const ir::Function &Owner, ir::Type Ty) {
    return Owner.Symbol.ends_with(ir::GuessedSignature) &&
           Ty.Kind == ir::TypeKind::Aggregate;
  };
  return (A.Symbol.ends_with(ir::GuessedSignature) ||
          B.Symbol.ends_with(ir::GuessedSignature)) &&
         A.Class == B.Class && A.IsKernel == B.IsKernel &&
         llvm::equal(
             writtenParameters(A), writtenParameters(B),
             [&](const ir::Parameter &X, const ir::Parameter &Y) {
               return X.Ty == Y.Ty ||
                      ((!A.IsKernel || X.Ty.Kind == Y.Ty.Kind) &&
                       (MayBeStandIn(A, X.Ty) || MayBeStandIn(B, Y.Ty)));
             });
}

} // namespace

SymbolIndex::SymbolIndex(llvm::ArrayRef<const ir::Module *> Modules)
    : Modules(Modules) {
  for (const ir::Module *Unit : Modules) {
    llvm::DenseSet<uint32_t> Initializers;
    for (const ir::Global &Global : Unit->Globals) {
      if (Global.Initializer != ir::NoIndex)
        Initializers.insert(Global.Initializer);
      if (Global.Initializer != ir::NoIndex && Global.IsConst)
        noteTable(*Unit, Unit->Functions[Global.Initializer]);
      if (Global.IsDefined && Global.Link != ir::Linkage::Internal)
        Globals[Global.Symbol].push_back({Unit, &Global});
      if (!Global.IsDefined)
        DeclaredOnly.insert(Global.Symbol);
      if (!Global.Text.empty())
        Texts.insert(llvm::StringRef(Global.Text).rtrim('\0'));
    }
    for (auto [Number, Function] : llvm::enumerate(Unit->Functions)) {
      if (Function.IsConstructor)
        for (const ir::Instruction &Step : Function.Body)
          if (const ir::Function *Part = calleeOf(*Unit, Step);
              Part && Part->IsConstructor)
            Parts[Function.Class].insert(Part->Class);
      if (isMain(Function))
        WithMain.insert(Unit);
      if (Function.HasBody && Function.Link != ir::Linkage::Internal)
        Functions[Function.Symbol].push_back({Unit, &Function});
      if (Function.HasBody && !Function.IsSystem)
        UsersByName[Function.Name].push_back({Unit, &Function});
      if (!Initializers.contains(static_cast<uint32_t>(Number)))
        for (const ir::Instruction &Step : Function.Body)
          noteMutations(*Unit, Step);
    }
  }
  for (const ir::Module *Unit : Modules)
    for (const ir::Function &Each : Unit->Functions)
      if (!Each.HasBody && isCalled(Each) && !Functions.contains(Each.Symbol))
        if (auto Found = namesakesOf({Unit, &Each}); !Found.empty())
          Called.insert(Found.front()->Symbol);
  noteCudaTwins();
}

llvm::SmallVector<FunctionRef, 1>
SymbolIndex::namesakesOf(FunctionRef Declared) const {
  llvm::SmallVector<FunctionRef, 1> Found;
  auto Named = UsersByName.find(Declared->Name);
  if (Declared->IsSystem || Named == UsersByName.end())
    return Found;
  for (FunctionRef Each : Named->second)
    if ((Each.Unit == Declared.Unit ||
         (Each->Link != ir::Linkage::Internal &&
          Declared->Link != ir::Linkage::Internal)) &&
        mayBeSame(*Declared.Item, *Each.Item))
      Found.push_back(Each);
  // One unit may have the class that the other lacks.
  auto Differs = [&](FunctionRef Each) {
    return mangledName(*Each.Item) != mangledName(*Declared.Item);
  };
  if (!llvm::all_of(Found, Differs))
    llvm::erase_if(Found, Differs);
  // Between overloads, nothing tells which is meant.
  if (!llvm::all_equal(llvm::map_range(
          Found, [](FunctionRef Each) { return mangledName(*Each.Item); })))
    Found.clear();
  return Found;
}

void SymbolIndex::noteCudaTwins() {
  llvm::DenseSet<const ir::Module *> Rivals;
  for (const auto &Entry : Functions)
    for (FunctionRef Each : Entry.second)
      if (Entry.second.size() > 1 && Each->Link == ir::Linkage::External &&
          !isMain(*Each.Item))
        Rivals.insert(Each.Unit);
  for (const ir::Module *Unit : Rivals)
    if (usesCuda(*Unit)) {
      unsigned &Nearest = CudaTwins[Unit];
      for (const ir::Module *Main : WithMain)
        Nearest = std::max(Nearest, closeness(*Unit, *Main));
    }
}

/// All destructors go by one name.
static llvm::StringRef ownName(const ir::Function &Method) {
  return Method.IsDestructor ? "~"
                             : llvm::StringRef(Method.Name).rsplit("::").second;
}

void SymbolIndex::noteTable(const ir::Module &Unit,
                            const ir::Function &Filler) {
  if (llvm::all_of(Filler.Body,
                   [](auto &Step) { return Step.Code != ir::Opcode::Call; }))
    ConstantFillers.insert(&Filler);
  for (const ir::Instruction &Step : Filler.Body)
    if (Step.Code == ir::Opcode::Store &&
        Step.Operands[1].Kind == ir::OperandKind::Function)
      if (const ir::Function &Slot = Unit.Functions[Step.Operands[1].Index];
          !Slot.Class.empty())
        Virtuals[ownName(Slot)].push_back(&Slot);
}

bool SymbolIndex::isBuiltOn(llvm::StringRef Class, llvm::StringRef Base) const {
  llvm::SmallSetVector<llvm::StringRef, 8> Seen;
  Seen.insert(Class);
  for (size_t Next = 0; Next < Seen.size(); ++Next)
    if (auto Found = Parts.find(Seen[Next]); Found != Parts.end())
      Seen.insert_range(Found->second);
  return Seen.contains(Base);
}

llvm::SmallVector<const ir::Function *>
SymbolIndex::overridersOf(const ir::Function &Method) const {
  llvm::SmallVector<const ir::Function *> All;
  if (auto Found = Virtuals.find(ownName(Method)); Found != Virtuals.end())
    for (const ir::Function *Each : Found->second)
      if (Each->Class != Method.Class &&
          Each->Parameters.size() == Method.Parameters.size() &&
          isBuiltOn(Each->Class, Method.Class) &&
          llvm::none_of(All, [&](const ir::Function *Known) {
            return Known->Symbol == Each->Symbol;
          }))
        All.push_back(Each);
  return All;
}

Mutations &SymbolIndex::mutationsOf(const ir::Global &Global) {
  return isOwned(Global) ? OfOwned[&Global] : OfShared[Global.Symbol];
}

Mutations SymbolIndex::mutationsOf(GlobalRef Global) const {
  Mutations All = OfOwned.lookup(Global.Item);
  if (Global->Link != ir::Linkage::Internal) {
    Mutations Elsewhere = OfShared.lookup(Global->Symbol);
    All.Escapes |= Elsewhere.Escapes;
    All.IsAssigned |= Elsewhere.IsAssigned;
    llvm::append_range(All.Stored, Elsewhere.Stored);
  }
  return All;
}

void SymbolIndex::noteMutations(const ir::Module &Unit,
                                const ir::Instruction &Step) {
  for (auto [Position, Operand] : llvm::enumerate(Step.Operands)) {
    if (Operand.Kind != ir::OperandKind::Global ||
        Step.Code == ir::Opcode::Load || Step.Code == ir::Opcode::Member ||
        (Step.Code == ir::Opcode::Copy && Position == 1))
      continue;
    Mutations &Known = mutationsOf(Unit.Globals[Operand.Index]);
    if (Step.Code == ir::Opcode::Store && Position == 0)
      Known.Stored.emplace_back(Operand.Immediate, Step.Ty.Size);
    else
      Known.Escapes = true;
    // A step's sum is worked out just before it is stored.
    const ir::Operand Stored = Step.Operands.back();
    Known.IsAssigned |= Step.Code != ir::Opcode::Store ||
                        (Stored.Kind == ir::OperandKind::Integer
                             ? Stored.Immediate < 0
                             : Stored.Kind != ir::OperandKind::Register ||
                                   !isStep((&Step)[-1]));
  }
  const ir::Function *Callee = calleeOf(Unit, Step);
  bool CallsSystem = Callee && Callee->IsSystem;
  if (Callee && !CallsSystem)
    Called.insert(Callee->Symbol);
  for (const ir::Argument &Argument : Step.Arguments) {
    if (Argument.Value.Kind != ir::OperandKind::Global)
      continue;
    const ir::Global &Global = Unit.Globals[Argument.Value.Index];
    bool OnlyRead =
        isReference(Global) && (CallsSystem || Argument.PointsToConst ||
                                Argument.Ty.Kind == ir::TypeKind::Aggregate);
    mutationsOf(Global).Escapes |= !OnlyRead;
  }
}

template <typename T>
ir::Ref<T> Linker::nearest(llvm::ArrayRef<ir::Ref<T>> Candidates,
                           const ir::Module &From) const {
  ir::Ref<T> Best;
  std::tuple<bool, bool, unsigned, unsigned> BestScore;
  bool IsAmbiguous = false;
  for (ir::Ref<T> Candidate : Candidates) {
    if (Candidate.Unit != &Root && Index.WithMain.contains(&Root) &&
        Index.WithMain.contains(Candidate.Unit))
      continue;
    // A stub or a port to another API yields to the version for CUDA, unless
    // that belongs to another program.
    const unsigned ToRoot = closeness(*Candidate.Unit, Root);
    const auto Twin = Index.CudaTwins.find(Candidate.Unit);
    std::tuple Score(isBuilt(Root) && isBuilt(*Candidate.Unit),
                     Twin != Index.CudaTwins.end() && ToRoot >= Twin->second,
                     closeness(*Candidate.Unit, From), ToRoot);
    if (!Best || Score > BestScore) {
      Best = Candidate;
      BestScore = Score;
      IsAmbiguous = false;
    } else if (Score == BestScore && Candidate->Link != ir::Linkage::Inline) {
      IsAmbiguous = true;
    }
  }
  return IsAmbiguous ? ir::Ref<T>() : Best;
}

FunctionRef Linker::function(const ir::Module &From, uint32_t Number) const {
  FunctionRef Own{&From, &From.Functions[Number]};
  if (Own->HasBody || (Own->Link == ir::Linkage::Internal && Own->IsSystem))
    return Own;
  FunctionRef &Linked = LinkedFunctions[Own.Item];
  if (!Linked) {
    if (auto Found = Index.Functions.find(Own->Symbol);
        Found != Index.Functions.end() && Own->Link != ir::Linkage::Internal)
      Linked = nearest<ir::Function>(Found->second, From);
    else
      Linked = nearest<ir::Function>(Index.namesakesOf(Own), From);
    if (!Linked)
      Linked = Own;
  }
  return Linked;
}

GlobalRef Linker::global(const ir::Module &From, uint32_t Number) const {
  GlobalRef Own{&From, &From.Globals[Number]};
  if (isOwned(*Own.Item) ||
      (Own->IsDefined && Own->Link == ir::Linkage::External))
    return Own;
  GlobalRef &Linked = LinkedGlobals[Own.Item];
  if (!Linked) {
    if (auto Found = Index.Globals.find(Own->Symbol);
        Found != Index.Globals.end())
      // Each unit has a copy of an inline variable, and all must agree on one.
      Linked = nearest<ir::Global>(Found->second, Own->IsDefined ? Root : From);
    if (!Linked)
      Linked = Undefined.try_emplace(Own->Symbol, Own).first->second;
  }
  return Linked;
}

llvm::SmallVector<FunctionRef>
Linker::calleesOf(FunctionRef Caller, uint32_t Begin, uint32_t End) const {
  llvm::SmallVector<FunctionRef> Callees;
  for (const ir::Instruction &Step :
       llvm::ArrayRef(Caller->Body).take_front(End).drop_front(Begin))
    if (Step.Code == ir::Opcode::Call &&
        Step.Operands[0].Kind == ir::OperandKind::Function)
      Callees.push_back(function(*Caller.Unit, Step.Operands[0].Index));
  return Callees;
}

FunctionRef Linker::onlyVersionOf(FunctionRef Method) const {
  auto Overriders = Index.overridersOf(*Method.Item);
  if (Overriders.empty())
    return Method;
  // Of its `const` and plain forms, the one that is meant.
  auto IsConst = [](const ir::Function &Each) {
    return Each.Symbol.starts_with("_ZNK");
  };
  llvm::erase_if(Overriders, [&](const ir::Function *Each) {
    return IsConst(*Each) != IsConst(*Method.Item);
  });
  const size_t This = Method->Result.Kind == ir::TypeKind::Aggregate ? 1 : 0;
  if (Method->HasBody || Overriders.size() != 1 ||
      Method->Parameters[This].Class.empty() ||
      !llvm::is_contained(Overriders[0]->Parameters[This].Class,
                          Method->Parameters[This].Class.front()))
    return {};
  return definitionOf(Overriders[0]->Symbol);
}

llvm::SmallVector<FunctionRef> Linker::overridersOf(FunctionRef Method) const {
  llvm::SmallVector<FunctionRef> Defined;
  for (const ir::Function *Each : Index.overridersOf(*Method.Item))
    if (const FunctionRef Found = definitionOf(Each->Symbol))
      Defined.push_back(Found);
  return Defined;
}

FunctionRef Linker::definitionOf(llvm::StringRef Symbol) const {
  auto Found = Index.Functions.find(Symbol);
  return Found == Index.Functions.end()
             ? FunctionRef()
             : nearest<ir::Function>(Found->second, Root);
}

FunctionRef Linker::kernelNamed(llvm::StringRef Name) const {
  ++LookupsByString;
  const FunctionRef Kernel = definitionOf(Name);
  return Kernel && Kernel->IsKernel ? Kernel : FunctionRef();
}

llvm::SmallVector<FunctionRef>
Linker::functionsFrom(llvm::StringRef Prefix) const {
  ++LookupsByString;
  llvm::SmallVector<FunctionRef> Found;
  for (const auto &Each : Index.Functions)
    if (Each.getKey().starts_with(Prefix))
      if (FunctionRef Own = nearest<ir::Function>(Each.getValue(), Root))
        Found.push_back(Own);
  llvm::sort(Found,
             [](FunctionRef A, FunctionRef B) { return A->Name < B->Name; });
  return Found;
}

GlobalRef Linker::globalNamed(llvm::StringRef Name) const {
  ++LookupsByString;
  llvm::SmallVector<GlobalRef> Candidates;
  for (const ir::Module *Unit : Index.Modules)
    for (const ir::Global &Global : Unit->Globals)
      if (Global.IsDefined && Global.Space != ir::Storage::Host &&
          Global.Name == Name)
        Candidates.push_back({Unit, &Global});
  return nearest<ir::Global>(Candidates, Root);
}

} // namespace ttidy::analysis
