// The state that the interpreter and the models act on: memory, the condition
// of the paths being followed, and the trace. Its operations take pointers that
// may lead to several places, and log what they do to device memory.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_MACHINE_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_MACHINE_H

#include "checker/analysis/Arithmetic.h"
#include "checker/analysis/Devices.h"
#include "checker/analysis/Trace.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <map>

namespace ttidy::analysis {

/// What code that we don't follow may do with the memory that it is handed.
enum class Reach : uint8_t {
  Reads,         ///< Only reads it, but may write the buffers it points to.
  WritesNumbers, ///< Changes anything on the host but pointers.
  WritesData,    ///< The same, and the content of device memory.
  WritesAll,
};

class Machine {
public:
  Algebra Terms;
  Memory Store{Terms};
  Trace Events;

  /// The paths that are at the current instruction.
  Condition Path = Terms.always();
  Site Here;
  const LoopTrip *Trip = nullptr;
  Launch *Running = nullptr; ///< Null on the host.
  const KernelLoop *Loop = nullptr;

  // What libraries keep for themselves.
  llvm::SmallVector<Value> FrameCallbacks, InputCallbacks;
  /// What was looked up in objects whose code we don't follow, by the question
  /// and the object's version.
  std::map<std::pair<std::string, std::vector<Term>>, Value> Answers;
  Devices Selected;
  /// The parameters of each host function's latest call.
  llvm::DenseMap<const ir::Parameter *, Object *> LatestParameters;

  /// A lasting copy of Here.
  const Site *site();
  /// Stores a trivially destructible value for as long as the machine lives.
  template <typename T> T *keep(const T &Item) { return new (Arena) T(Item); }
  size_t bytesUsed() const;

  /// An event that happens here and now.
  Event stamp(Condition When = nullptr) {
    return {++Clock, When ? When : Path, site(), Trip};
  }
  /// Appends one.
  template <typename T> T &emit(std::deque<T> &Log, Condition When = nullptr) {
    T &Fresh = Log.emplace_back();
    static_cast<Event &>(Fresh) = stamp(When);
    return Fresh;
  }
  Access &emitAccess(AccessKind Kind, const Target &At, int64_t Size,
                     Value Through);
  void noteLimit(const llvm::Twine &Message);

  Value unknown(ir::Type Ty, Trait As);
  /// The result of a library function, which all threads share if they pass it
  /// the same numbers.
  Value unknownFrom(llvm::ArrayRef<Value> Operands, ir::Type Ty);
  /// The same answer for as long as the object that \p This leads to is
  /// unchanged; \p Find gives the first.
  Value recall(Value This, llvm::StringRef Question, std::vector<Term> Keys,
               llvm::function_ref<Value()> Find);
  Value offset(Value Pointer, int64_t Bytes) {
    return {Terms.add(Pointer.Sym, Bytes), Pointer.From};
  }
  llvm::SmallVector<Target, 2> targets(Value Pointer) {
    return Store.targets(Pointer.Sym, Path);
  }
  /// The one object that \p Pointer leads to on all paths, if there is one.
  Object *onlyTarget(Value Pointer);

  Value load(Value Address, ir::Type Ty, AccessKind As = AccessKind::Load);
  Value load(const Target &At, ir::Type Ty, Value Address = {});
  const Assignment *store(Value Address, ir::Type Ty, Value Stored,
                          AccessKind As = AccessKind::Store);
  const Assignment *store(const Target &At, int64_t Size, Value Stored,
                          bool IsExplicit = true);
  /// With \p IsSilent no event is logged: the caller logs a better one.
  void copy(Value To, Value From, Term Size, bool IsSilent = false);
  void fill(Value To, Term Byte, Term Size, bool IsSilent = false);
  /// A copy of \p Size bytes that the program can't change.
  Value snapshot(Value From, int64_t Size);
  /// Makes \p Size bytes an unknown result.
  void scramble(Value To, int64_t Size, Trait As);
  /// Hands \p Size bytes, and all that they lead to, to code we don't follow.
  void handOver(Value Pointer, int64_t Size, Reach How);

  /// Visits the objects that the pointers in a range lead to.
  void forEachPointee(const Target &Range, int64_t Size,
                      llvm::function_ref<void(const Target &)> Visit);

private:
  llvm::SmallVector<Target, 2> places(Value Address);
  bool isShared(const Object *In) const;
  void noteAccess(const Target &At, Term Size, bool IsWrite, Value Through,
                  AccessKind As);
  void copy(const Target &To, const Target &From, Term Size);
  void handOver(const Target &At, int64_t Size, Reach How,
                llvm::SmallPtrSetImpl<Object *> &Seen);

  llvm::BumpPtrAllocator Arena;
  const Site *LastSite = nullptr;
  unsigned Clock = 0;
};

} // namespace ttidy::analysis

#endif
