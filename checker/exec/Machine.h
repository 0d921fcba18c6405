// The state that the interpreter and the models act on: memory, the condition
// of the paths being followed, and the trace. Its operations take pointers that
// may lead to several places, and log what they do to device memory.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_MACHINE_H
#define TEXTURE_TIDY_CHECKER_EXEC_MACHINE_H

#include "checker/exec/Arithmetic.h"
#include "checker/exec/Family.h"
#include "checker/program/Footprint.h"
#include "checker/trace/Trace.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/StringSaver.h"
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
  Machine();

  Algebra Terms;
  Memory Store{Terms};
  Trace Events;
  std::deque<Family> Families;
  /// Is told of each object that is made for a skipped iteration.
  std::function<void(Object *)> AfterCopy = [](Object *) {};
  int64_t CopyDepth = 0;

  /// The paths that are at the current instruction.
  Condition Path = Terms.always();
  Site Here;
  const LoopIteration *Iteration = nullptr;
  Launch *Running = nullptr; ///< Null on the host.
  const KernelLoop *Loop = nullptr;

  unsigned Thread = 0;
  /// Of the code that is being skipped, if its fields are known.
  const Footprint *Skipped = nullptr;
  /// The number of the thread's current device, and whether the program chose
  /// it.
  Term Device = Terms.symbol(Input, Interval::atLeast(0));
  bool HasChosenDevice = false;
  /// The latest life of each named variable of the host that can hold a
  /// pointer.
  llvm::DenseMap<const ir::Local *, Object *> LatestLocals;

  /// A lasting copy of Here.
  const Site *site();
  /// Stores a trivially destructible value for as long as the machine lives.
  template <typename T> T *keep(const T &Item) { return new (Arena) T(Item); }
  llvm::StringRef keepText(llvm::StringRef Text) {
    return llvm::StringSaver(Arena).save(Text);
  }
  size_t bytesUsed() const;
  Arithmetic arithmetic() { return {Terms, Path}; }

  /// An event that happens here and now.
  Event stamp(Condition When = nullptr) {
    return {++Clock, When ? When : Path, site(), Iteration, Thread, Device};
  }
  /// Appends one.
  template <typename T> T &emit(std::deque<T> &Log, Condition When = nullptr) {
    T &Fresh = Log.emplace_back();
    static_cast<Event &>(Fresh) = stamp(When);
    return Fresh;
  }
  Access &emitAccess(AccessKind Kind, const Target &At, int64_t Size,
                     Value Through);
  /// The stream that \p Stream stands for in the calling translation unit.
  Term streamOf(Value Stream);
  Term defaultStream(DefaultStream Kind);
  /// The current device if all paths agree on a number, or else UnknownDevice.
  int64_t knownDevice();

  /// While the result lives, \p Why is the reason for what becomes unknown.
  [[nodiscard]] auto blame(UnknownReason::Cause Why, Limit Reached = {}) {
    return llvm::SaveAndRestore(Blamed, UnknownReason{Why, nullptr, Reached});
  }
  /// That reason, here.
  UnknownReason doubt() {
    return {Blamed.Why, Here.At ? site() : nullptr, Blamed.Reached};
  }
  /// Logs that code runs here which we don't follow, for that reason.
  Gap &emitGap(Condition When = nullptr);
  /// The same for code that may reach anything, such as our own callers.
  Gap &emitTotalGap(UnknownReason::Cause Why, Condition When = nullptr);
  /// Lists the limit that is being blamed among those that the run reached.
  void noteLimit();

  Value unknown(ir::Type Ty, Trait As);
  /// The result of a library function, which all threads share if they pass it
  /// the same numbers.
  Value unknownFrom(llvm::ArrayRef<Value> Operands, ir::Type Ty);
  /// The same answer for as long as the object that \p This leads to is
  /// unchanged; \p Find gives the first.
  Value memoize(Value This, llvm::StringRef Question, std::vector<Term> Keys,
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
  Assignment *store(Value Address, ir::Type Ty, Value Stored,
                    AccessKind As = AccessKind::Store);
  Assignment *store(const Target &At, int64_t Size, Value Stored,
                    bool IsExplicit = true);
  /// With \p IsSilent no event is logged: the caller logs a better one.
  void copy(Value To, Value From, Term Size, bool IsSilent = false);
  void fill(Value To, Term Byte, Term Size, bool IsSilent = false);
  /// A copy of \p Size bytes that the program can't change.
  Value snapshot(Value From, int64_t Size);
  /// Makes \p Size bytes an unknown result.
  void setUnknown(Value To, int64_t Size, Trait As);
  /// Hands \p Size bytes, and all that they lead to, to code we don't follow.
  void escape(Value Pointer, int64_t Size, Reach How);

  /// The paths on which \p Pointer is neither null nor unset.
  Condition validPaths(Term Pointer, Condition Among);

  /// Visits the objects that the pointers in a range lead to.
  void forEachPointee(const Target &Range, int64_t Size,
                      llvm::function_ref<void(const Target &)> Visit,
                      llvm::ArrayRef<Cell> Except = {});

private:
  const UnknownReason *currentBlame();
  llvm::SmallVector<Target, 2> places(Value Address);
  bool isShared(const Object *In) const;
  Term asNumberFromData(Term Bytes);
  void noteAccess(const Target &At, Term Size, bool IsWrite, Value Through,
                  AccessKind As);
  void copy(const Target &To, const Target &From, Term Size);
  void escape(const Target &At, int64_t Size, Reach How,
              llvm::SmallPtrSetImpl<Object *> &Seen);

  llvm::BumpPtrAllocator Arena;
  const Site *LastSite = nullptr;
  UnknownReason Blamed;
  const UnknownReason *LastBlame = nullptr;
  /// What was looked up in objects whose code we don't follow, by the question
  /// and the object's version.
  std::map<std::pair<std::string, std::vector<Term>>, Value> Answers;
  /// The input that stands for each unknown that a kernel wrote.
  llvm::DenseMap<const Atom *, Term> DataNumbers;
  unsigned Clock = 0;
};

} // namespace ttidy::analysis

#endif
