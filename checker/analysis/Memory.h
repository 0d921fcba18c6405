// Memory as objects and byte offsets. There is one memory for all paths: a
// store on some of them leaves a select between the new value and the old.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_MEMORY_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_MEMORY_H

#include "checker/analysis/Value.h"
#include "checker/analysis/symbolic/Algebra.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace ttidy::analysis {

struct Allocation;
struct Binding;

/// The size of a range that runs to the end of its object.
inline constexpr int64_t ToTheEnd = 1LL << 48;

enum class ObjectKind : uint8_t {
  Local,
  Global,
  Heap,
  Pinned,
  Managed,
  Device,
  Array,
  Shared,
  /// What an unknown pointer leads to. Two of these are never taken to be the
  /// same memory, because an unknown is no evidence.
  Unknown,
  Function,
  Binding, ///< A texture or surface object, or one binding of a reference.
  Handle,  ///< A stream or an event.
  Hidden,  ///< State that the program can't address.
};

struct Cell {
  Term Index = nullptr; ///< The symbolic part of the offset.
  int64_t Offset = 0;
  int64_t Size = 0;
  Term Content = nullptr;
  const Assignment *Last = nullptr;
};

struct Object {
  ObjectKind Kind = ObjectKind::Unknown;
  bool IsOnDevice = false; ///< A local of a kernel or of a function it calls.
  bool IsNonBlocking = false; ///< A stream that ignores the default stream.
  unsigned Id = 0;
  unsigned Version = 0; ///< Changes whenever its content may have.
  Condition Birth = nullptr;
  Condition Expired = nullptr;
  Term Address = nullptr;    ///< Made on demand.
  Term Background = nullptr; ///< The bytes that no cell covers.
  llvm::SmallVector<Cell, 1> Cells;

  const ir::Local *Variable = nullptr;
  const ir::Parameter *Parameter = nullptr;
  unsigned Frame = 0;   ///< Tells one call's locals from another's.
  FunctionRef Function; ///< A function itself, or the owner of a local.
  GlobalRef Global;
  Object *Bindings = nullptr; ///< Of a reference: holds what it is bound to.
  const Allocation *Allocated = nullptr;
  const Binding *Bound = nullptr;

  /// Whether kernels can share it.
  bool isDeviceVisible() const;
  bool isPageableHostMemory() const;
  /// A library's variable, or one made up for an undeclared name.
  bool isForeignVariable() const {
    return Global && Global->IsSystem && !Global->IsDefined;
  }
};

/// One of the places that a pointer can lead to.
struct Target {
  Condition When = nullptr;
  Object *In = nullptr; ///< Null for a null pointer.
  Term Offset = nullptr;
};

/// Whether \p Value leads to memory or is a handle, on some path.
bool isPointerLike(Term Value);

class Memory {
public:
  /// A range of an object at a constant offset.
  using Slot = std::tuple<Object *, int64_t, int64_t>;
  /// What the slots written since openJournal held at that time.
  using Journal = llvm::MapVector<Slot, Term>;

  explicit Memory(Algebra &Terms) : Terms(Terms) {}

  Object *create(ObjectKind Kind, Condition Birth);
  Term addressOf(Object *Of);
  /// The unknown that fills \p Of where nothing was stored.
  Term background(Object *Of);
  const std::deque<Object> &objects() const { return Objects; }

  /// Where \p Pointer leads. Selects in the offset are left alone.
  llvm::SmallVector<Target, 2> targets(Term Pointer, Condition Path);

  /// The bytes at \p At, and the store that put them there.
  std::pair<Term, const Assignment *> read(const Target &At, int64_t Size);
  /// Keeps an unknown that was read in its place for as long as possible.
  void remember(const Target &At, int64_t Size, Term Content);
  /// The cells of a range and the gaps between them, in order.
  llvm::SmallVector<Cell, 4> pieces(Object *In, Term Offset, int64_t Size);
  void write(const Target &At, int64_t Size, Term Content,
             const Assignment *How = nullptr);
  /// Makes a range unknown. Code that only computes can't have changed the
  /// pointers in it, which \p KeepPointers leaves.
  void forget(const Target &At, int64_t Size, bool KeepPointers,
              Trait As = Lost);

  void openJournal();
  const Journal &journal() const { return Journals.back().Before; }
  Journal closeJournal();

private:
  struct OpenJournal {
    unsigned FirstNewObject;
    Journal Before;
  };
  Object *pointee(const Atom *Pointer);
  Term readIndexed(const Target &At, int64_t Size);
  void replace(Object *In, const Cell &Fresh);
  void forgetCell(Object *In, Cell &Old, Condition When, Term Unknown);
  void forgetAliases(const Target &At, int64_t Size, bool KeepPointers);
  void record(Object *In, const Cell &Old);
  Term unknownFor(const Object *In, Trait As);

  Algebra &Terms;
  std::deque<Object> Objects;
  std::vector<OpenJournal> Journals;
};

} // namespace ttidy::analysis

#endif
