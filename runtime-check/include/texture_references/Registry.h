// The program's references, and what each is bound to in each context.
#ifndef TEXTURE_REFERENCES_REGISTRY_H
#define TEXTURE_REFERENCES_REGISTRY_H

#include "Driver.h"
#include "Types.h"

#include <pthread.h>

namespace ttidy {
namespace references {

/// A reference's state in one context.
struct Binding {
  Binding *Next;
  CUcontext Context;
  /// cudaDeviceReset keeps a context's address and changes this.
  unsigned long long ContextId;
  CUtexref Texture;
  /// Null if no kernel uses the surface.
  CUsurfref Surface;
  bool IsBound;
  size_t Offset;
  cudaChannelFormatDesc Format;
  /// The fields as the driver last got them.
  textureReference Applied;
};

enum class Kind { Texture, Surface };

/// A variable in one module. A static member of a class template is one
/// variable on the host, and has one of these for each file that uses it.
struct Reference {
  Reference *Next;
  Kind Is;
  const void *Variable;
  const char *DeviceName;
  /// A kernel of the same module, through which the module is found.
  const void *Anchor;
  bool ReadsNormalized;
  Binding *Bindings;

  const textureReference &fields() const {
    return *static_cast<const textureReference *>(Variable);
  }
};

/// Holds the lock on the list of references while it lives.
class Registry {
public:
  Registry() { pthread_mutex_lock(&shared().Mutex); }
  ~Registry() { pthread_mutex_unlock(&shared().Mutex); }
  Registry(const Registry &) = delete;
  Registry &operator=(const Registry &) = delete;

  Reference *first() const { return shared().First; }

  void add(Kind Is, const void *Variable, const char *DeviceName,
           const void *Anchor, bool ReadsNormalized) {
    shared().First = new Reference{
        first(), Is, Variable, DeviceName, Anchor, ReadsNormalized, nullptr};
  }

  void removeModule(const void *Anchor) {
    for (Reference **Link = &shared().First; *Link;) {
      Reference *Ref = *Link;
      if (Ref->Anchor != Anchor) {
        Link = &Ref->Next;
        continue;
      }
      *Link = Ref->Next;
      while (Binding *State = Ref->Bindings) {
        Ref->Bindings = State->Next;
        delete State;
      }
      delete Ref;
    }
  }

private:
  struct Shared {
    pthread_mutex_t Mutex;
    Reference *First;
  };

  // One for the process, since a library's reference may be bound or launched
  // from outside. It needs no constructor, so it is ready before any runs.
  __attribute__((visibility("default"))) static Shared &shared() {
    static Shared State = {PTHREAD_MUTEX_INITIALIZER, nullptr};
    return State;
  }
};

/// Asks the driver for its handle. nvcc drops a reference that no kernel uses,
/// yet binding one is legal: a texture then gets a handle of no module, so that
/// the bind is checked like any other.
inline cudaError_t findHandle(const Reference &Ref, CUfunction Anchor,
                              Binding &State) {
  CUmodule Module = nullptr;
  TTIDY_TRY(driver().FuncGetModule(&Module, Anchor));
  if (Ref.Is == Kind::Surface) {
    cudaError_t Code =
        driver().ModuleGetSurfRef(&State.Surface, Module, Ref.DeviceName);
    return Code == cudaErrorSymbolNotFound ? cudaSuccess : Code;
  }
  cudaError_t Code =
      driver().ModuleGetTexRef(&State.Texture, Module, Ref.DeviceName);
  return Code == cudaErrorSymbolNotFound ? driver().TexRefCreate(&State.Texture)
                                         : Code;
}

/// Gives the state of Ref in the calling thread's context.
inline cudaError_t currentBinding(Reference &Ref, Binding *&State) {
  // This also makes the context current and loads the module.
  cudaFunction_t Anchor = nullptr;
  TTIDY_TRY(cudaGetFuncBySymbol(&Anchor, Ref.Anchor));
  Binding Fresh = {};
  TTIDY_TRY(driver().CtxGetCurrent(&Fresh.Context));
  TTIDY_TRY(driver().CtxGetId(Fresh.Context, &Fresh.ContextId));

  State = Ref.Bindings;
  while (State && State->Context != Fresh.Context)
    State = State->Next;
  if (State && State->ContextId == Fresh.ContextId)
    return cudaSuccess;

  TTIDY_TRY(findHandle(Ref, Anchor, Fresh));
  if (State) {
    Fresh.Next = State->Next;
    *State = Fresh;
  } else {
    Fresh.Next = Ref.Bindings;
    State = Ref.Bindings = new Binding(Fresh);
  }
  return cudaSuccess;
}

/// Calls Act(Reference, Binding) for each module that holds the variable.
template <class Action>
cudaError_t forEachBinding(Kind Is, const void *Variable, Action Act) {
  cudaError_t Code =
      Is == Kind::Texture ? cudaErrorInvalidTexture : cudaErrorInvalidSurface;
  Registry Known;
  for (Reference *Ref = Known.first(); Ref; Ref = Ref->Next) {
    if (Ref->Variable != Variable || Ref->Is != Is)
      continue;
    Binding *State = nullptr;
    TTIDY_TRY(currentBinding(*Ref, State));
    TTIDY_TRY(Act(*Ref, *State));
    Code = cudaSuccess;
  }
  return Code;
}

} // namespace references
} // namespace ttidy

#endif // TEXTURE_REFERENCES_REGISTRY_H
