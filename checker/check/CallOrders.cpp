#include "checker/check/CallOrders.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace ttidy::analysis {

CallOrders::CallOrders(const Surroundings &Around, FunctionRef Entry,
                       bool IsInDoubt)
    : Code(Around.Code), Flow(Around.Flow), Entry(Entry), IsInDoubt(IsInDoubt) {
  chooseOwner();
  findConstructors();
}

Effects CallOrders::effectsOf(FunctionRef Function) const {
  Effects Does{Code.effectsOf(Function).Flags};
  if (!Does.has(Effects::CallsIndirectly))
    return Does;
  for (const ir::Instruction &Step : Function->Body)
    if (Step.Code == ir::Opcode::Load && Step.Operands.size() > 1 &&
        Step.Operands[1].Kind == ir::OperandKind::Function)
      for (FunctionRef Version : Code.overridersOf(
               Code.function(*Function.Unit, Step.Operands[1].Index)))
        Does.Flags |= Code.effectsOf(Version).Flags &
                      (Effects::UsesDevice | Effects::Allocates |
                       Effects::Binds | Effects::Fetches);
  return Does;
}

// Of two objects of one class, neither is the state of the library.
void CallOrders::chooseOwner() {
  if (Entry->IsConstructor || !Owner.empty())
    return;
  auto Choose = [&](uint32_t At) {
    const ir::Lineage &Class = Entry->Parameters[At].Class;
    if (Owner.empty() && ownerParameter(*Entry.Item, Class) == At) {
      OwnerAt = At;
      Owner = Class;
    }
  };
  if (!Entry->Class.empty())
    Choose(Entry->Result.Kind == ir::TypeKind::Aggregate ? 1 : 0);
  // A class with constructors is made for many uses, and has its contracts.
  auto IsPlainStruct = [&](const ir::Lineage &Class) {
    return !Class.empty() &&
           llvm::none_of(Flow.handlersOf(Class.front()),
                         [&](const FlowNode *Each) {
                           return Each->function()->IsConstructor &&
                                  makesOwner(*Each->function().Item, Class) &&
                                  isSetUp(Each->function());
                         });
  };
  for (const Requirement &Need : All)
    if (Need.Parameter != ir::NoIndex &&
        IsPlainStruct(Entry->Parameters[Need.Parameter].Class) &&
        std::ranges::count(Entry->Parameters,
                           Entry->Parameters[Need.Parameter].Class,
                           &ir::Parameter::Class) == 1)
      Choose(Need.Parameter);
}

bool CallOrders::isOfState(const Requirement &Need) const {
  return Need.Parameter == ir::NoIndex ? !Need.Path.empty()
                                       : Need.Parameter == OwnerAt;
}

bool CallOrders::repoints(FunctionRef Function, const Requirement &Need) const {
  if (!isOfState(Need) ||
      (Need.Parameter != ir::NoIndex && !ownerParameter(*Function.Item, Owner)))
    return false;
  // An object that goes to a kernel as a whole shows no field on the host.
  return Need.Path.empty()
             ? effectsOf(Function).has(Effects::Allocates | Effects::Binds)
             : Code.footprintOf(Function).mayRepoint(Need.Path);
}

FlowNodes CallOrders::candidatesFor(const Requirement &Need) const {
  FlowNodes Found;
  if (Need.Parameter != ir::NoIndex) {
    for (ir::NameId Class : Owner)
      Found.insert_range(Flow.handlersOf(Class));
    return Found;
  }
  // The set-up of a global starts at the edge of the library that holds it.
  Found.insert_range(Flow.namersOf(Need.Path.front()));
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (const FlowNode *Callee = Found[Next];
         const FlowNode *Caller : Callee->Callers)
      if (!Callee->IsExported ||
          Caller->function().Unit == Callee->function().Unit ||
          !effectsOf(Caller->function()).has(Effects::Launches) ||
          (!Owner.empty() && ownerParameter(*Caller->function().Item, Owner)))
        Found.insert(Caller);
  return Found;
}

/// Leaves out what is only a part of another writer, or of the entry.
FlowNodes CallOrders::findWriters() const {
  const FlowNode *Own = Flow.nodeOf(Entry);
  const FlowNodes Users = Own ? FlowIndex::withCallers(*Own) : FlowNodes();
  FlowNodes Writers;
  for (const Requirement &Need : All)
    if (isOfState(Need))
      for (const FlowNode *Each : candidatesFor(Need))
        if (const FunctionRef Function = Each->copyIn(*Entry.Unit);
            !Users.contains(Each) && !Function->IsDestructor &&
            !isMain(*Function.Item) && !Each->IsInitializer &&
            repoints(Function, Need))
          Writers.insert(Each);

  // What calls a method of the owner's class, and is given no such object, sets
  // up another.
  auto TakesOwner = [&](const FlowNode *Each) {
    return ownerParameter(*Each->function().Item, Owner).has_value();
  };
  FlowNodes OfOthers;
  for (const FlowNode *Each : llvm::make_filter_range(Writers, TakesOwner))
    OfOthers.insert_range(FlowIndex::withCallers(*Each));
  Writers.remove_if([&](const FlowNode *Each) {
    return OfOthers.contains(Each) && !TakesOwner(Each);
  });

  FlowNodes Outermost;
  for (const FlowNode *Each : Writers) {
    auto IsWithin = [&](const FlowNode *Caller) {
      return Caller == Own || Writers.contains(Caller) ||
             Caller->function()->IsDestructor;
    };
    const FlowNodes Callers = FlowIndex::withCallers(*Each);
    // An outside caller shows that it stands by itself.
    const bool IsCalledAlone =
        Each->IsExported &&
        llvm::any_of(Each->Callers, [&](const FlowNode *Caller) {
          return !IsWithin(Caller) &&
                 Caller->function().Unit != Each->function().Unit &&
                 !ownerParameter(*Caller->function().Item, Owner);
        });
    if (IsCalledAlone || llvm::none_of(llvm::drop_begin(Callers), IsWithin))
      Outermost.insert(Each);
  }
  return Outermost;
}

bool CallOrders::isSetUp(FunctionRef Function) const {
  return effectsOf(Function).has(Effects::Allocates | Effects::Binds);
}

bool CallOrders::movesSource(FunctionRef Function) const {
  return llvm::any_of(All, [&](const Requirement &Need) {
    return Need.What != Requirement::Texture && repoints(Function, Need);
  });
}

bool CallOrders::hasState() const {
  return IsInDoubt || llvm::any_of(All, [&](const Requirement &Need) {
           return isOfState(Need);
         });
}

void CallOrders::findConstructors() {
  Constructors.clear();
  if (Owner.empty())
    return;
  for (const FlowNode *Each : Flow.handlersOf(Owner.front()))
    if (const FunctionRef Function = Each->copyIn(*Entry.Unit);
        makesOwner(*Function.Item, Owner) && Function.Item != Entry.Item &&
        (Function->IsConstructor ||
         (isSetUp(Function) && !effectsOf(Function).has(Effects::Fetches))))
      Constructors.push_back(Function);
  if (auto *Fullest = llvm::find_if(
          Constructors, [&](FunctionRef Each) { return isSetUp(Each); });
      Fullest != Constructors.end())
    std::swap(Constructors.front(), *Fullest);
}

bool CallOrders::serves(FunctionRef Each, const Requirement &Need) const {
  const Effects Does = effectsOf(Each);
  if (!repoints(Each, Need))
    return false;
  if (Need.What == Requirement::Texture)
    return Does.has(Effects::Binds) &&
           (Need.IsOnAllPaths || !Does.has(Effects::Fetches));
  return Does.has(Effects::Allocates)
             ? !Does.has(Effects::Fetches)
             : Need.What == Requirement::Buffer &&
                   !Does.has(Effects::Launches) &&
                   Each->Parameters.size() > (Each->Class.empty() ? 0U : 1U);
}

void CallOrders::findSetUps() {
  SetUps.clear();
  Movers.clear();
  llvm::SmallVector<FunctionRef> Spares;
  for (const FlowNode *Each : findWriters()) {
    const FunctionRef Function = Each->copyIn(*Entry.Unit);
    const Effects Does = effectsOf(Function);
    if (makesOwner(*Function.Item, Owner) ||
        (Function->IsConstructor && ownerParameter(*Function.Item, Owner) == 0))
      continue;
    // A setter frees too. Its run shows which it is.
    if (Does.tearsDown() &&
        (Function->Class.empty() || Function->Parameters.size() < 2))
      continue;
    if (!Does.tearsDown())
      (isSetUp(Function) && !Does.has(Effects::Launches) ? SetUps : Spares)
          .push_back(Function);
    if (Each->IsExported && !Function->IsConstructor)
      Movers.push_back(Function);
  }

  // A function that launches may work for itself, and a setter would undo a
  // set-up. They serve only where nothing else does.
  auto Distance = [&](FunctionRef Each) {
    return std::tuple(!isSetUp(Each), effectsOf(Each).has(Effects::Fetches),
                      Code.footprintOf(Each).Named.size(),
                      llvm::StringRef(Each->Symbol));
  };
  llvm::sort(Spares, [&](FunctionRef A, FunctionRef B) {
    return Distance(A) < Distance(B);
  });
  for (FunctionRef Spare : Spares) {
    // A constructor may only clear what a set-up that launches then makes.
    const bool IsLastResort =
        !isSetUp(Spare) || effectsOf(Spare).has(Effects::Fetches);
    if (llvm::any_of(All, [&](const Requirement &Need) {
          auto Meets = [&](FunctionRef Each) {
            return isSetUp(Each) && serves(Each, Need);
          };
          return serves(Spare, Need) && llvm::none_of(SetUps, Meets) &&
                 !(IsLastResort && llvm::any_of(Constructors, Meets));
        }))
      SetUps.push_back(Spare);
  }

  // Memory comes before the textures on it.
  auto Rank = [&](FunctionRef Each) {
    const Effects Does = effectsOf(Each);
    return std::tuple(Does.has(Effects::Binds),
                      Does.has(Effects::Binds) != Does.has(Effects::Allocates),
                      Each->Loc.Line, llvm::StringRef(Each->Symbol));
  };
  llvm::sort(SetUps,
             [&](FunctionRef A, FunctionRef B) { return Rank(A) < Rank(B); });
}

/// What copies to or from the entry's memory, and does nothing else.
llvm::SmallVector<FunctionRef> CallOrders::findFillers() const {
  FlowNodes Found;
  for (const Requirement &Need : All) {
    if (!isOfState(Need) || Need.Path.empty())
      continue;
    for (const FlowNode *Each : Flow.namersOf(Need.Path.front())) {
      const FunctionRef Function = Each->function();
      const Effects Does = effectsOf(Function);
      if (Each->IsExported && !Function->IsConstructor &&
          !Function->IsDestructor && Does.has(Effects::UsesDevice) &&
          !Does.has(Effects::Launches | Effects::Allocates | Effects::Binds) &&
          !Does.tearsDown() &&
          (Need.Parameter == ir::NoIndex ||
           ownerParameter(*Function.Item, Owner)) &&
          !movesSource(Function))
        Found.insert(Each);
    }
  }
  return llvm::map_to_vector(
      Found, [&](const FlowNode *Each) { return Each->copyIn(*Entry.Unit); });
}

bool CallOrders::require(llvm::ArrayRef<Requirement> More) {
  const size_t Known = All.size();
  All.insert(More.begin(), More.end());
  if (All.size() == Known)
    return false;
  const auto Before = std::pair(Owner, SetUps);
  chooseOwner();
  findConstructors();
  findSetUps();
  return Owner != Before.first ||
         !llvm::equal(SetUps, Before.second, [](FunctionRef A, FunctionRef B) {
           return A.Item == B.Item;
         });
}

FunctionRef CallOrders::writerOf(const Requirement &Need) const {
  const auto *Found = llvm::find_if(SetUps, [&](FunctionRef Each) {
    return repoints(Each, Need) && effectsOf(Each).has(Effects::Binds);
  });
  return Found == SetUps.end() ? FunctionRef() : *Found;
}

llvm::SmallVector<FunctionRef>
CallOrders::renewalsAfter(FunctionRef Mover) const {
  llvm::SmallVector<FunctionRef> Found;
  if (!movesSource(Mover))
    return Found;
  for (FunctionRef Each : SetUps)
    if (Each.Item != Mover.Item && effectsOf(Each).has(Effects::Binds) &&
        llvm::none_of(All, [&](const Requirement &Need) {
          return Need.What != Requirement::Texture && !Need.Path.empty() &&
                 repoints(Each, Need) && repoints(Mover, Need);
        }))
      Found.push_back(Each);
  return Found;
}

/// Whether a texture of the entry's outlives the call.
bool CallOrders::keepsTextures() const {
  return !Entry->IsDestructor && !Entry->IsConstructor &&
         llvm::any_of(All, [&](const Requirement &Need) {
           return Need.What == Requirement::Texture && isOfState(Need);
         });
}

Context CallOrders::upToEntry(FunctionRef Constructor) const {
  Context Order{.Owner = Owner, .IsFromStart = true};
  if (Constructor)
    Order.Calls.push_back(Constructor);
  llvm::append_range(Order.Calls, SetUps);
  Order.Calls.push_back(Entry);
  for (const Requirement &Need : All)
    if (Need.What == Requirement::Texture && !Need.Path.empty() &&
        !llvm::is_contained(Order.Textures, Need.Path.front()))
      Order.Textures.push_back(Need.Path.front());
  return Order;
}

std::vector<Context> CallOrders::setUps() const {
  std::vector<Context> Orders;
  if (!hasState())
    return Orders;
  for (FunctionRef Each : Constructors.empty()
                              ? llvm::SmallVector<FunctionRef>(1)
                              : Constructors) {
    Context Order = upToEntry(Each);
    Order.IsVariant = !Orders.empty();
    if (keepsTextures()) {
      llvm::append_range(Order.Calls, renewalsAfter(Entry));
      Order.Calls.push_back(Entry);
    }
    Orders.push_back(std::move(Order));
  }
  return Orders;
}

static bool isAmong(FunctionRef Function, llvm::ArrayRef<FunctionRef> All) {
  return llvm::any_of(
      All, [&](FunctionRef Each) { return Each.Item == Function.Item; });
}

/// Whether the entry can run without it.
bool CallOrders::isSpare(FunctionRef SetUp) const {
  llvm::SmallVector<FunctionRef> Others{Entry};
  llvm::append_range(Others, llvm::ArrayRef(Constructors).take_front());
  llvm::copy_if(SetUps, std::back_inserter(Others),
                [&](FunctionRef Each) { return Each.Item != SetUp.Item; });
  return llvm::all_of(All, [&](const Requirement &Need) {
    const unsigned Effect =
        Need.What == Requirement::Texture ? Effects::Binds : Effects::Allocates;
    auto Makes = [&](FunctionRef Each) {
      return effectsOf(Each).has(Effect) && repoints(Each, Need);
    };
    return !Makes(SetUp) || llvm::any_of(Others, Makes);
  });
}

std::vector<Context> CallOrders::changes() const {
  std::vector<Context> Orders;
  for (FunctionRef Mover : Movers) {
    const bool IsOverridden =
        isAmong(Mover, SetUps) && SetUps.back().Item != Mover.Item;
    const bool IsTried =
        keepsTextures() ||
        (!effectsOf(Mover).has(Effects::Launches) && !isAmong(Mover, SetUps));
    // It may end what it made the first time, and leave a copy of that.
    const bool Remakes =
        keepsTextures() &&
        effectsOf(Mover).has(Effects::Frees | Effects::Destroys);
    if (!IsOverridden && !Remakes && !(IsTried && movesSource(Mover)))
      continue;
    Context &Order = Orders.emplace_back(
        upToEntry(Constructors.empty() ? FunctionRef() : Constructors.front()));
    if (!keepsTextures())
      Order.Calls.pop_back();
    // Done twice, a swap would undo itself.
    else if (isSpare(Mover))
      llvm::erase_if(Order.Calls,
                     [&](FunctionRef Each) { return Each.Item == Mover.Item; });
    Order.Calls.push_back(Mover);
    llvm::append_range(Order.Calls, renewalsAfter(Mover));
    Order.Calls.push_back(Entry);
  }
  if (const auto Fillers = findFillers();
      !Fillers.empty() && !(SetUps.empty() && Constructors.empty())) {
    Context &Order = Orders.emplace_back(
        upToEntry(Constructors.empty() ? FunctionRef() : Constructors.front()));
    Order.Calls.insert(Order.Calls.end() - 1, Fillers.begin(), Fillers.end());
  }
  for (Context &Each : Orders)
    Each.IsVariant = true;
  return Orders;
}

} // namespace ttidy::analysis
