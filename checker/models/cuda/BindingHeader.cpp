// What parts/binding.h calls for the handles of a migrated program.
#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {
namespace {

class Sendings : public LibraryState {
public:
  explicit Sendings(Machine &) {}

  struct Sent {
    Condition When = nullptr;
    Term Constant = nullptr;
    Term Stream = nullptr;
    const Snapshot *Of = nullptr;
  };
  /// By the address of the binding.
  llvm::DenseMap<Term, Sent> Latest;
  /// Each binding that was constructed with its constant, and that constant.
  std::vector<std::pair<Value, Value>> Listed;
};

bool haveOneHandle(const Snapshot &A, const Snapshot &B) {
  auto Fields = [](const Sampler &Of) {
    return std::tuple(Of.NormalizedCoordinates.Is, Of.LinearFilter.Is,
                      Of.AddressModes[0].Is, Of.AddressModes[1].Is,
                      Of.AddressModes[2].Is);
  };
  return Fields(*A.Sampling) == Fields(*B.Sampling) &&
         llvm::equal(A.Bindings, B.Bindings, [](auto &One, auto &Other) {
           return One.second.Sym == Other.second.Sym &&
                  isPointerLike(One.second.Sym);
         });
}

/// The header's first edition sends nothing into a capture. It also takes a
/// handle that went to one constant to be in all of them.
bool firstEditionSkips(Call &C, Value Binding, Value Constant, Term Stream) {
  if (C.state<Graphs>().isCapturing(Stream))
    return true;
  const std::deque<Snapshot> &Lent = C.state<Textures>().Lent;
  if (Lent.empty() || Lent.back().Reference.In != C.State.onlyTarget(Binding))
    return false;
  Sendings::Sent &Last = C.state<Sendings>().Latest[Binding.Sym];
  if (Last.Of && Last.Constant != Constant.Sym && Last.Stream == Stream &&
      C.State.Terms.implies(C.State.Path, Last.When) &&
      haveOneHandle(*Last.Of, Lent.back()))
    return true;
  Last = {C.State.Path, Constant.Sym, Stream, &Lent.back()};
  return false;
}

/// The call's first two arguments are the stream and the header's edition.
void send(Call &C, Value Binding, Value Constant) {
  const Value Handle = lendHandle(C, Binding);
  const Term Stream = C.State.streamOf(C[0]);
  if (C[1].Sym->is(1) && firstEditionSkips(C, Binding, Constant, Stream))
    return;
  C.state<Graphs>().enqueue(Stream, [&State = C.State, Constant, Handle](Term) {
    State.store(Constant, SizeType, Handle);
  });
}

} // namespace

void addBindingHeader(ModelTable &Table) {
  Table.add("__tt_lend", {[](Call &C) { return lendHandle(C, C[0]); }});
  Table.add("__tt_send",
            succeeding(Role::Computes, [](Call &C) { send(C, C[2], C[3]); }));
  Table.add("__tt_list_binding", succeeding(Role::Computes, [](Call &C) {
              C.state<Sendings>().Listed.emplace_back(C[0], C[1]);
            }));
  Table.add("__tt_send_listed", succeeding(Role::Computes, [](Call &C) {
              for (auto [Binding, Constant] : C.state<Sendings>().Listed)
                send(C, Binding, Constant);
            }));
}

} // namespace ttidy::analysis::models
