// A reference holds one binding, so a second user's bind takes it from the
// first.
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>

namespace ttidy::sanitizer {

/// Whether the launch carries this pointer and never reads it, as an object
/// does that keeps the pointer which it bound.
static bool onlyCarries(const QueuedLaunch &Q, uint64_t Pointer) {
  bool IsCarried = false;
  for (const auto &[Word, M] : Q.P.Pointers)
    if (Q.L.word(Word) == Pointer) {
      if (Q.L.Code->UsedWords.contains(Word))
        return false;
      IsCarried = true;
    }
  return IsCarried;
}

static Finding lostBinding(const Launch &L, const Texture &T,
                           const Texture::Displaced &Own, bool ToThread) {
  return atLaunch(
      Rule::SharedReference, L,
      concat("fetches ", T.title(),
             ToThread ? ", which another thread bound to other memory between "
                        "this thread's bind and its launch"
                      : " and is passed two buffers that were bound to it; the "
                        "second bind replaced the first before any launch"),
      {{"it is first bound here", Own.BoundAt},
       {ToThread ? "the other thread binds it here" : "it is bound again here",
        T.BoundAt}},
      ToThread ? "hold a lock from the bind to the launch, or give each thread "
                 "a texture object"
               : "give each buffer a reference or a texture object of its own");
}

void judgeSharing(Tracker &State, const QueuedLaunch &Q, const Texture &T) {
  const Launch &L = Q.L;
  BindingHistory &History = *T.History;
  const bool IsBinder = L.By.Thread == T.BoundBy.Thread;
  if (const auto Own = T.Replaced.find(L.By.Thread);
      Own != T.Replaced.end() && !Own->second.History->Last &&
      Own->second.Address != T.Bound.Address) {
    if (!IsBinder)
      History.Usurped = lostBinding(L, T, Own->second, true);
    else if (!L.WhyOriginal && onlyCarries(Q, Own->second.Address) &&
             onlyCarries(Q, T.Bound.Address))
      State.Out.report(lostBinding(L, T, Own->second, false));
  }
  // A thread that binds and never fetches may be loading for the others.
  History.BinderFetched |= IsBinder;
  if (History.BinderFetched && History.Usurped)
    State.Out.report(*std::exchange(History.Usurped, std::nullopt));
}

} // namespace ttidy::sanitizer
