// Finds the definition behind a symbol. A tree may hold many programs, each
// with its own `main` and its own `tex`, so the answer depends on who asks.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_LINKER_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_LINKER_H

#include "checker/ir/Ref.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace ttidy::analysis {

/// The bytes of a global that code other than its initializer may change.
struct Mutations {
  bool Escapes = false; ///< Its address goes where we don't follow.
  llvm::SmallVector<std::pair<int64_t, int64_t>> Stored; ///< Offset and size.
  bool IsAssigned = false; ///< Other than by stepping it.
};

/// All definitions in all modules. Safe to share between threads.
class SymbolIndex {
public:
  explicit SymbolIndex(llvm::ArrayRef<const ir::Module *> Modules);

  llvm::ArrayRef<const ir::Module *> modules() const { return Modules; }
  Mutations mutationsOf(GlobalRef Global) const;
  /// Whether any module calls it by name.
  bool isCalled(const ir::Function &Function) const {
    return Called.contains(Function.Symbol);
  }
  /// Whether it has no definition by its symbol, and may have one by its name.
  bool linksByName(const ir::Module &Unit, const ir::Function &Declared) const {
    return !Functions.contains(Declared.Symbol) &&
           !namesakesOf({&Unit, &Declared}).empty();
  }
  /// The methods of that name that virtual tables hold, of classes that may
  /// derive from its own.
  llvm::SmallVector<const ir::Function *>
  overridersOf(const ir::Function &Method) const;
  /// Whether a module declares it without defining it, or has its name in a
  /// string.
  bool isNamedElsewhere(const ir::Global &Global) const {
    return DeclaredOnly.contains(Global.Symbol) || Texts.contains(Global.Name);
  }
  /// Whether it fills a constant, such as a virtual table, and does no more.
  bool fillsConstant(const ir::Function &Function) const {
    return ConstantFillers.contains(&Function);
  }

private:
  friend class Linker;
  bool isBuiltOn(llvm::StringRef Class, llvm::StringRef Base) const;
  /// The definitions that it may be, given that some types are stand-ins.
  llvm::SmallVector<FunctionRef, 1> namesakesOf(FunctionRef Declared) const;
  void noteCudaTwins();
  void noteTable(const ir::Module &Unit, const ir::Function &Filler);
  void noteMutations(const ir::Module &Unit, const ir::Instruction &Step);
  Mutations &mutationsOf(const ir::Global &Global);

  llvm::ArrayRef<const ir::Module *> Modules;
  llvm::DenseSet<const ir::Module *> WithMain;
  llvm::StringMap<llvm::SmallVector<FunctionRef, 1>> Functions;
  llvm::StringMap<llvm::SmallVector<FunctionRef, 1>> UsersByName;
  /// The modules that use CUDA and define what another defines too, each with
  /// its closeness to the nearest `main`.
  llvm::DenseMap<const ir::Module *, unsigned> CudaTwins;
  llvm::StringMap<llvm::SmallVector<GlobalRef, 1>> Globals;
  llvm::DenseMap<const ir::Global *, Mutations> OfOwned;
  llvm::StringMap<Mutations> OfShared;
  llvm::DenseSet<llvm::StringRef> Called, DeclaredOnly, Texts;
  llvm::DenseSet<const ir::Function *> ConstantFillers;
  /// The methods in virtual tables, by the method's own name.
  llvm::StringMap<llvm::SmallVector<const ir::Function *, 2>> Virtuals;
  /// The classes whose constructors a class's call: its bases, among others.
  llvm::StringMap<llvm::SmallDenseSet<llvm::StringRef, 2>> Parts;
};

/// Resolves symbols as the program that one module belongs to would.
class Linker {
public:
  Linker(const SymbolIndex &Index, const ir::Module &Root)
      : Index(Index), Root(Root) {}

  /// The definition, or else the declaration itself.
  FunctionRef function(const ir::Module &From, uint32_t Number) const;
  GlobalRef global(const ir::Module &From, uint32_t Number) const;

  /// What the instructions of \p Caller in [Begin, End) call by name.
  llvm::SmallVector<FunctionRef> calleesOf(FunctionRef Caller,
                                           uint32_t Begin = 0,
                                           uint32_t End = ir::NoIndex) const;

  /// The one version of a virtual method that there is; null if there are more.
  FunctionRef onlyVersionOf(FunctionRef Method) const;
  /// The definitions of the methods that override it.
  llvm::SmallVector<FunctionRef> overridersOf(FunctionRef Method) const;
  /// Lookups by string, as the driver API and old runtime calls do them.
  FunctionRef kernelNamed(llvm::StringRef Name) const;
  GlobalRef globalNamed(llvm::StringRef Name) const;
  /// The functions with C linkage whose names begin so, in order of name.
  llvm::SmallVector<FunctionRef> functionsFrom(llvm::StringRef Prefix) const;
  /// How many of those were made. Their answers may lie in any module.
  unsigned lookupsByString() const { return LookupsByString; }

  const SymbolIndex &index() const { return Index; }

private:
  template <typename T>
  ir::Ref<T> nearest(llvm::ArrayRef<ir::Ref<T>> Candidates,
                     const ir::Module &From) const;

  FunctionRef definitionOf(llvm::StringRef Symbol) const;

  const SymbolIndex &Index;
  const ir::Module &Root;
  mutable llvm::DenseMap<const ir::Function *, FunctionRef> LinkedFunctions;
  mutable llvm::DenseMap<const ir::Global *, GlobalRef> LinkedGlobals;
  mutable llvm::StringMap<GlobalRef> Undefined;
  mutable unsigned LookupsByString = 0;
};

} // namespace ttidy::analysis

#endif
