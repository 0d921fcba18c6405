#include "checker/check/Surroundings.h"
#include "checker/base/Archive.h"
#include "checker/exec/HostInterpreter.h"

namespace ttidy::analysis {

/// Keeps what both say. Returns whether they name the same pointer.
static bool join(Contract &Into, const Contract &Other) {
  for (Contract::Part Contract::*Each :
       {&Contract::Size, &Contract::Width, &Contract::Height, &Contract::Pitch})
    if (Into.*Each != Other.*Each)
      Into.*Each = {};
  return Into.Pointer == Other.Pointer && Into.IsSurface == Other.IsSurface &&
         (Into.Shape == Layout::Array) == (Other.Shape == Layout::Array);
}

std::optional<Contract> Surroundings::findContract(ir::NameId Handle) const {
  std::optional<Contract> Found;
  for (const FlowNode *Each : Flow.repointersOf(Handle)) {
    const FunctionRef Maker = Each->function();
    const Effects &Does = Code.effectsOf(Maker);
    if (!Does.has(Effects::Binds) || Does.has(Effects::Fetches) ||
        isMain(*Maker.Item))
      continue;
    auto State = std::make_unique<Machine>();
    World Shared(*State, Code, Models);
    HostInterpreter(Shared).runEntries(Maker);
    for (const Contract &Kept : contractsIn(*State, Handle)) {
      if (!Found)
        Found = Kept;
      if (!join(*Found, Kept))
        return std::nullopt;
    }
  }
  if (!Found)
    return std::nullopt;
  // A class that passes its pointers round picks the handle to go with them.
  for (const FlowNode *Each : Flow.repointersOf(Found->PointerField)) {
    const FunctionRef Mover = Each->function();
    const Effects &Does = Code.effectsOf(Mover);
    if (!Mover->IsConstructor && !Mover->IsDestructor &&
        !Does.has(Effects::Allocates) &&
        (!Does.has(Effects::UsesDevice) || Does.has(Effects::Launches)) &&
        !Code.footprintOf(Mover).Written.contains(Handle))
      return std::nullopt;
  }
  return Found;
}

const Contract *Surroundings::contractOf(ir::NameId Handle) {
  auto [Known, IsNew] = Contracts.try_emplace(Handle);
  if (IsNew)
    Known->second = findContract(Handle);
  const std::optional<Contract> &Found = Known->second;
  return Found ? &*Found : nullptr;
}

bool Surroundings::runsIn(const FlowNode &Function,
                          const Context &Running) const {
  const FlowNodes Leading = FlowIndex::withCallers(Function);
  return llvm::any_of(Running.Calls, [&](FunctionRef Call) {
    return Leading.contains(Flow.nodeOf(Call));
  });
}

std::optional<size_t>
Surroundings::onlyWritersOf(ir::NameId Global, const Context &Running) const {
  size_t Count = 0;
  for (const FlowNode *Writer : Flow.writersOf(Global)) {
    const FunctionRef Function = Writer->function();
    const Effects &Does = Code.effectsOf(Function);
    // With no arguments and no allocation, a pointer is only cleared or moved.
    const bool OnlyClears =
        Does.tearsDown() ||
        (Function->Parameters.empty() &&
         !Does.has(Effects::Allocates | Effects::Binds) &&
         llvm::is_contained(Flow.repointersOf(Global), Writer));
    if (runsIn(*Writer, Running))
      ++Count;
    else if (!OnlyClears && !Writer->IsInitializer)
      return std::nullopt;
  }
  return Count;
}

Privacy Surroundings::privacyOf(ir::NameId Held, const Context &Running) const {
  Privacy Least = Privacy::Private;
  for (const FlowNode *Namer : Flow.namersOf(Held)) {
    const FunctionRef Function = Namer->function();
    const bool HandsOut = Namer->IsExported &&
                          ir::mayHoldPointer(Function->Result) &&
                          Function->Result.Kind != ir::TypeKind::Void;
    const bool OnlyEnds =
        Function->IsDestructor || Code.effectsOf(Function).tearsDown();
    // Only one constructor runs.
    if (!HandsOut && (OnlyEnds || Function->IsConstructor ||
                      Namer->IsInitializer || runsIn(*Namer, Running)))
      continue;
    const bool IsUser =
        Code.effectsOf(Function).has(Effects::Fetches) &&
        llvm::any_of(Running.Textures, [&](ir::NameId Texture) {
          return Code.footprintOf(Function).Named.contains(Texture);
        });
    if (HandsOut)
      return Privacy::Exposed;
    Least = std::min(Least, IsUser ? Privacy::SharedWithUsers
                                   : Privacy::BehindFunctions);
  }
  return Least;
}

Fact Surroundings::ask(Fact::Kind What, ir::NameId Subject,
                       const Context &Running) {
  if (What == Fact::IsUntouched) {
    const std::optional<size_t> Count = onlyWritersOf(Subject, Running);
    return {What, Subject, Count ? std::to_string(*Count) : ""};
  }
  if (What == Fact::IsPrivate)
    return {What, Subject, encode(privacyOf(Subject, Running))};
  const Contract *Kept = contractOf(Subject);
  return {What, Subject,
          Kept ? encode(Kept->Where.place(), Kept->Shape, Kept->IsSurface,
                        Kept->Pointer, Kept->Size, Kept->Width, Kept->Height,
                        Kept->Pitch)
               : ""};
}

} // namespace ttidy::analysis
