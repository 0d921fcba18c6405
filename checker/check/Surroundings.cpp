#include "checker/check/Surroundings.h"
#include "checker/base/Archive.h"

namespace ttidy::analysis {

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
                       const Context &Running) const {
  if (What == Fact::IsUntouched) {
    const std::optional<size_t> Count = onlyWritersOf(Subject, Running);
    return {What, Subject, Count ? std::to_string(*Count) : ""};
  }
  if (What == Fact::IsPrivate)
    return {What, Subject, encode(privacyOf(Subject, Running))};
  const Contract *Kept = Contracts.of(Subject);
  return {What, Subject,
          Kept ? encode(Kept->Where.place(), Kept->Shape, Kept->IsSurface,
                        Kept->Pointer, Kept->Size, Kept->Width, Kept->Height,
                        Kept->Pitch)
               : ""};
}

} // namespace ttidy::analysis
