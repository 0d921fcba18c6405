#include "checker/program/SetUp.h"
#include "checker/base/Limits.h"

namespace ttidy::analysis {
namespace {

/// Two units' copies of an inline function are one function.
bool isSame(FunctionRef A, FunctionRef B) {
  return A.Item == B.Item ||
         (A->Link == ir::Linkage::Inline && A->Symbol == B->Symbol);
}

void addOnce(CallSequence &To, FunctionRef Function) {
  if (Function &&
      llvm::none_of(To, [&](FunctionRef In) { return isSame(In, Function); }))
    To.push_back(Function);
}

bool isSiblingOf(FunctionRef Method, FunctionRef Entry) {
  return !Entry->Class.empty() && Method->Class == Entry->Class;
}

class SetUpFinder {
public:
  SetUpFinder(const Program &Code, FunctionRef Entry,
              llvm::ArrayRef<FunctionRef> Neighbours)
      : Code(Code), Entry(Entry), Neighbours(Neighbours) {}

  CallSequence matching(llvm::function_ref<bool(FunctionRef)> Accepts) const {
    CallSequence Found;
    for (FunctionRef Each : Neighbours)
      if (!isSame(Each, Entry) && !Each->IsDestructor && Accepts(Each))
        addOnce(Found, Each);
    return Found;
  }

  bool binds(FunctionRef Binder, const ir::Global *Reference) const {
    const Effects &Does = Code.effectsOf(Binder);
    if (!Does.has(Effects::Binds))
      return false;
    if (Reference)
      return llvm::is_contained(
          llvm::make_second_range(Does.has(Effects::Launches) ? Does.Changed
                                                              : Does.Named),
          Reference);
    return isSiblingOf(Binder, Entry) || sharesGlobal(Does, /*IsHandle=*/true);
  }

  bool allocates(FunctionRef Allocator) const {
    const Effects &Does = Code.effectsOf(Allocator);
    return Does.has(Effects::Allocates) && !Does.has(Effects::Fetches) &&
           (isSiblingOf(Allocator, Entry) ||
            sharesGlobal(Does, /*IsHandle=*/false));
  }

  /// The one that the others go through, or else the one that goes through
  /// them. Choosing between unrelated ones would be guessing.
  FunctionRef chooseOne(CallSequence Candidates) const {
    if (std::ssize(Candidates) > limit::SetUpCandidates)
      return {};
    llvm::erase_if(Candidates, [&](FunctionRef Each) {
      return Each->IsConstructor && isSiblingOf(Each, Entry);
    });
    llvm::erase_if(Candidates, [&](FunctionRef Each) {
      return calls(Each, Entry) || calls(Entry, Each);
    });
    // Another class's method, or a function, would set up another object.
    auto IsSibling = [&](FunctionRef Each) { return isSiblingOf(Each, Entry); };
    if (llvm::any_of(Candidates, IsSibling))
      llvm::erase_if(Candidates, std::not_fn(IsSibling));
    auto Launches = [&](FunctionRef Each) {
      return Code.effectsOf(Each).has(Effects::Launches);
    };
    if (!llvm::all_of(Candidates, Launches))
      llvm::erase_if(Candidates, Launches);
    for (bool IsOutermost : {true, false})
      for (FunctionRef Each : Candidates)
        if (llvm::all_of(Candidates, [&](FunctionRef Other) {
              return Other.Item == Each.Item ||
                     (IsOutermost ? calls(Each, Other) : calls(Other, Each));
            }))
          return Each;
    return {};
  }

  bool calls(FunctionRef Caller, FunctionRef Callee) const {
    llvm::DenseSet<const ir::Function *> Seen;
    llvm::SmallVector<FunctionRef> Open{Caller};
    while (!Open.empty())
      for (FunctionRef Called : Code.calleesOf(Open.pop_back_val())) {
        if (isSame(Called, Callee))
          return true;
        if (Code.effectsOf(Called).has(Effects::UsesDevice) &&
            Seen.insert(Called.Item).second)
          Open.push_back(Called);
      }
    return false;
  }

private:
  /// Whether \p Does changes a global of the entry's that can hold a texture
  /// object, or else a pointer.
  bool sharesGlobal(const Effects &Does, bool IsHandle) const {
    return llvm::any_of(Does.Changed, [&](const auto &Each) {
      ir::Type Ty = Each.second->Ty;
      return Ty.Size >= sizeof(uint64_t) && !isReference(*Each.second) &&
             Ty.Kind !=
                 (IsHandle ? ir::TypeKind::Pointer : ir::TypeKind::Unsigned) &&
             Code.effectsOf(Entry).Named.contains(Each);
    });
  }

  const Program &Code;
  FunctionRef Entry;
  llvm::ArrayRef<FunctionRef> Neighbours;
};

} // namespace

llvm::SmallVector<CallSequence>
findSetUps(const Program &Code, FunctionRef Entry, const Wanted &Missing,
           llvm::ArrayRef<FunctionRef> Neighbours) {
  SetUpFinder Finder(Code, Entry, Neighbours);
  CallSequence Binders;
  for (const ir::Global *Reference : Missing.Textures)
    addOnce(Binders, Finder.chooseOne(Finder.matching([&](FunctionRef Each) {
      return Finder.binds(Each, Reference);
    })));
  CallSequence Methods;
  if (FunctionRef Allocator = Finder.chooseOne(Finder.matching(
          [&](FunctionRef Each) { return Finder.allocates(Each); }));
      Allocator && llvm::none_of(Binders, [&](FunctionRef Each) {
        return Finder.calls(Each, Allocator);
      }))
    Methods.push_back(Allocator);
  for (FunctionRef Binder : Binders)
    if (Methods.empty() || !Finder.calls(Methods.front(), Binder))
      addOnce(Methods, Binder);

  llvm::SmallVector<CallSequence> Sequences;
  if (!Methods.empty())
    Sequences.push_back(Methods);
  CallSequence Constructors = Finder.matching([&](FunctionRef Each) {
    return Each->IsConstructor && !Entry->IsConstructor &&
           isSiblingOf(Each, Entry);
  });
  for (FunctionRef Constructor :
       llvm::ArrayRef(Constructors).take_front(limit::Constructors)) {
    CallSequence &Next = Sequences.emplace_back(CallSequence{Constructor});
    for (FunctionRef Method : Methods)
      if (!Finder.calls(Constructor, Method))
        Next.push_back(Method);
  }
  // What allocates is called once, and then Entry any number of times.
  for (CallSequence &Each : Sequences) {
    bool IsOneOff = !Entry->IsDestructor && !Entry->IsConstructor &&
                    llvm::all_of(Each, [&](FunctionRef Call) {
                      return Call->IsConstructor ||
                             Code.effectsOf(Call).has(Effects::Allocates);
                    });
    Each.append(IsOneOff ? 2 : 1, Entry);
  }
  return Sequences;
}

FunctionRef findAnyBinder(const Program &Code, FunctionRef Entry,
                          const Wanted &Missing,
                          llvm::ArrayRef<FunctionRef> Neighbours) {
  SetUpFinder Finder(Code, Entry, Neighbours);
  CallSequence Binders = Finder.matching([&](FunctionRef Each) {
    return llvm::any_of(Missing.Textures, [&](const ir::Global *Reference) {
      return Finder.binds(Each, Reference);
    });
  });
  return Binders.empty() ? FunctionRef() : Binders.front();
}

} // namespace ttidy::analysis
