// The things that a pointer or a handle can lead to.
#ifndef TEXTURE_TIDY_CHECKER_TRACE_OBJECT_H
#define TEXTURE_TIDY_CHECKER_TRACE_OBJECT_H

#include "checker/ir/Ref.h"
#include "checker/symbolic/Term.h"

namespace ttidy::analysis {

struct Allocation;
struct Binding;
struct Contents;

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

/// Stands for the number of a device where that is not a constant.
inline constexpr int64_t UnknownDevice = 1000;

/// Who else can reach an object between two calls of a library.
enum class Privacy : uint8_t {
  Exposed,
  BehindFunctions, ///< Only by calling functions that have not run.
  SharedWithUsers, ///< Only other functions that fetch the same textures.
  Private,
};

/// Where a field lies in an object.
struct MemberPlace {
  Term Offset = nullptr;
  const ir::Member *Is = nullptr;
};

struct Object {
  ObjectKind Kind = ObjectKind::Unknown;
  bool IsOnDevice = false; ///< A local of a kernel or of a function it calls.
  bool IsNonBlocking = false; ///< A stream that ignores the default stream.
  bool IsBranch = false;      ///< A stream that stands for a graph's branch.
  /// A function that was queued on a stream may tell the host through it.
  bool IsSignal = false;
  /// Its address was put where a kernel can load it.
  bool IsPublished = false;
  /// A reference that is unbound whenever its library is called.
  bool StartsUnbound = false;
  /// A pointer that we lost may lead to it.
  bool IsAddressLost = false;
  bool IsUsedByHost = false; ///< Host code loads from it or stores to it.
  Privacy Access = Privacy::Exposed;
  /// From when on code that we don't have can reach it; 0 for never.
  unsigned EscapedAt = 0;
  int64_t Device = UnknownDevice; ///< Of a stream.
  Term Address = nullptr;         ///< Made on demand.
  llvm::StringRef Name; ///< The user's, for an allocation or a binding.

  const ir::Local *Variable = nullptr;
  const ir::Parameter *Parameter = nullptr;
  unsigned Frame = 0;   ///< Tells one call's locals from another's.
  FunctionRef Function; ///< A function itself, or the owner of a local.
  GlobalRef Global;
  Object *Bindings = nullptr; ///< Of a reference: holds what it is bound to.
  const Allocation *Allocated = nullptr;
  const Binding *Bound = nullptr;
  Contents *Held = nullptr; ///< Known only to the interpreter.

  llvm::SmallVector<MemberPlace, 0> Members; ///< Those that the host named.

  /// The known fields that \p Offset lies in, the outermost first.
  llvm::SmallVector<const ir::Member *, 2> membersAt(Term Offset) const;
  /// Whether kernels can share it.
  bool isDeviceVisible() const;
  bool isPageableHostMemory() const;
  /// A library's variable, or one made up for an undeclared name.
  bool isForeignVariable() const {
    return Global && Global->IsSystem && !Global->IsDefined;
  }
  /// Whether it is unknown because its address has one of \p Traits.
  bool isUnknown(unsigned Traits) const {
    return Kind == ObjectKind::Unknown && Address->has(Traits);
  }
  /// Whether its address is a variable's that was never given a value.
  bool isUnset() const;
};

/// One of the places that a pointer can lead to.
struct Target {
  Condition When = nullptr;
  Object *In = nullptr; ///< Null for a null pointer.
  Term Offset = nullptr;

  /// A working program uses no pointer that is null or was never set.
  bool isValid() const { return In && !In->isUnset(); }
};

} // namespace ttidy::analysis

#endif
