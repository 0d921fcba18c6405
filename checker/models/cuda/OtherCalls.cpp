// The calls of the runtime and the driver that have no model of their own. One
// that concerns a kernel, a graph, a stream, an event or a context may queue or
// order work, so it leaves a gap.
#include "checker/models/cuda/Cuda.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::analysis::models {
namespace {

using llvm::StringRef;

bool mentions(StringRef Name, std::initializer_list<StringRef> Words) {
  return llvm::any_of(Words,
                      [&](StringRef Word) { return Name.contains(Word); });
}

bool mayQueueOrOrder(StringRef Name) {
  // These ask, tune or tidy up.
  if (mentions(Name, {"Get", "Attribute", "Config", "Limit", "Flags", "Peer",
                      "IsCapturing", "CaptureMode", "Elapsed", "Prefetch",
                      "Retain", "Upload", "DotPrint", "FindInClone"}) ||
      (Name.ends_with("Destroy") && !Name.contains("Ctx")))
    return false;
  return mentions(Name, {"Launch", "Stream", "Event", "Ctx", "Async"}) ||
         (Name.contains("Graph") && !Name.contains("Graphics"));
}

Value callOther(Call &C) {
  Machine &State = C.State;
  StringRef Name = C.Callee.Name;
  const bool IsOfApi =
      (Name.consume_front("cuda") || Name.consume_front("cu")) &&
      !Name.empty() && llvm::isUpper(Name.front());
  return IsOfApi && !State.Running && mayQueueOrOrder(Name) ? succeedWithGap(C)
                                                            : succeedUnseen(C);
}

} // namespace

Value succeedWithGap(Call &C) {
  Machine &State = C.State;
  const StringRef Name = C.Callee.Name;
  const size_t First = State.Events.Transfers.size();
  Value Result = succeedUnseen(C);
  if (Name.contains("Async") && !C.Values.empty())
    for (Transfer &Each : llvm::drop_begin(State.Events.Transfers, First))
      Each.Stream = State.streamOf(C.Values.back());
  // A graph's work happens at its launch.
  if (Name.contains("Graph")) {
    for (Value Passed : C.Values)
      if (isPointerLike(Passed.Sym))
        C.state<Graphs>().noteUnseenChange(
            Passed, mentions(Name, {"DestroyNode", "SetEnabled", "NodeSetEvent",
                                    "ChildGraphNodeSetParams"}));
    return Result;
  }
  // A context takes its memory and its textures with it.
  State.emitTotalGap(UnknownReason::Library).MayHideTextureCode =
      mentions(Name, {"CtxDestroy", "CtxDetach"});
  return Result;
}

void addOtherCalls(ModelTable &Table) {
  Table.addFamily("cu", {callOther, Role::UsesDevice});
}

} // namespace ttidy::analysis::models
