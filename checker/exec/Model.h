// The interface between the interpreter, which knows no library, and the table
// of models, which turns calls into effects and events.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_MODEL_H
#define TEXTURE_TIDY_CHECKER_EXEC_MODEL_H

#include "checker/exec/Machine.h"
#include "checker/program/Program.h"
#include <functional>
#include <memory>

namespace ttidy::analysis {

struct LaunchShape {
  std::array<Term, 3> Grid{};
  std::array<Term, 3> Block{};
  Term Stream = nullptr;
  Condition StartsEarly = nullptr; ///< As in a Launch.
};

class LibraryState;

/// What a model may ask of the code that called it.
class Engine {
public:
  virtual ~Engine() = default;

  virtual Value call(Value Callee, llvm::ArrayRef<Value> Values,
                     ir::Type Result = {},
                     llvm::ArrayRef<ir::Argument> Arguments = {}) = 0;
  /// The effects of a function that we don't have.
  virtual Value callUnknown(llvm::ArrayRef<Value> Values,
                            llvm::ArrayRef<ir::Argument> Arguments,
                            ir::Type Result, Reach How = Reach::WritesAll) = 0;
  /// Makes unknown what \p Callee may change of the globals.
  virtual void havocGlobals(FunctionRef Callee, Reach How, Trait As) = 0;
  virtual void launch(Value Kernel, const LaunchShape &Shape,
                      llvm::ArrayRef<Value> Values) = 0;
  virtual Object *objectOf(GlobalRef Global) = 0;
  virtual Value addressOf(FunctionRef Function) = 0;
  virtual const Program &program() const = 0;
  /// The run's library state under \p Key; null until one is put there.
  virtual std::unique_ptr<LibraryState> &libraryState(const void *Key) = 0;
};

/// What a library's models keep during one run. What depends on the path
/// belongs in a hidden object in memory.
class LibraryState {
public:
  virtual ~LibraryState() = default;

  /// Runs a kernel on a stream, with these arguments.
  using KernelRun = std::function<void(Term, llvm::ArrayRef<Value>)>;
  /// Says whether it has taken the launch over.
  virtual bool takeLaunch(FunctionRef, Term /*Stream*/, llvm::ArrayRef<Value>,
                          const KernelRun &) {
    return false;
  }
  /// Memory is still as the launch found it.
  virtual void afterKernel(Launch &) {}
  virtual void afterMissingCode(llvm::ArrayRef<Value>) {}
  /// \p Copy is what a skipped iteration made, like Contents::Prototype.
  virtual void afterCopy(Object * /*Copy*/) {}
  virtual void atExit() {}
};

/// The run's one \p T, made from the machine when first asked for.
template <std::derived_from<LibraryState> T>
T &stateOf(Engine &Run, Machine &State) {
  static char Key;
  std::unique_ptr<LibraryState> &Slot = Run.libraryState(&Key);
  if (!Slot)
    Slot = std::make_unique<T>(State);
  return static_cast<T &>(*Slot);
}

/// What a caller that we don't have passes to \p Function.
llvm::SmallVector<Value> unknownArguments(Machine &State, FunctionRef Function);

struct Call {
  Engine &Caller;
  Machine &State;
  const ir::Function &Callee;
  llvm::ArrayRef<Value> Values; ///< Without the result address.
  llvm::ArrayRef<ir::Argument> Arguments;
  Value ResultAddress; ///< Set if the function returns a class.
  ir::Type ResultType;

  /// An argument; 0 if the call has too few.
  Value operator[](size_t Position) const {
    return Position < Values.size() ? Values[Position]
                                    : Value{State.Terms.constant(0)};
  }
  template <std::derived_from<LibraryState> T> T &state() const {
    return stateOf<T>(Caller, State);
  }
};

struct Model {
  /// A null result stands for 0, which is also CUDA's "success".
  std::function<Value(Call &)> Run;
  Role Kind = Role::Computes;
  /// Used even if a system header, or for a user's option any file, has a body.
  enum Precedence : uint8_t { IfUndefined, OverSystemCode, OverAllCode };
  Precedence Applies = IfUndefined;
};

class ModelTable {
public:
  void add(llvm::StringRef Name, Model Entry) {
    ByName[Name] = std::move(Entry);
  }
  /// For the functions of a library that have no entry of their own.
  void addFamily(llvm::StringRef Prefix, Model Entry) {
    Families.emplace_back(Prefix.str(), std::move(Entry));
  }
  /// A name may end in \p Suffix and still mean the same function. Suffixes are
  /// tried in the order in which they were added.
  void ignoreSuffix(llvm::StringRef Suffix) {
    Suffixes.push_back(Suffix.str());
  }

  const Model *find(const ir::Function &Callee) const;
  RoleOf roles() const;

private:
  llvm::StringMap<Model> ByName;
  std::vector<std::pair<std::string, Model>> Families;
  std::vector<std::string> Suffixes;
};

} // namespace ttidy::analysis

#endif
