// The program's references, and what each is bound to in each context.
#ifndef TEXTURE_REFERENCES_REGISTRY_H
#define TEXTURE_REFERENCES_REGISTRY_H

#include "Texel.h"
#include "Types.h"

#include <pthread.h>

TTIDY_BEGIN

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
  bool IsArray;
  /// From the aligned base to the bound address, for linear or pitched memory.
  size_t Offset;
  Texel Element;
  /// The fields as the driver last got them, and whether it can fetch by them.
  textureReference Applied;
  bool IsSamplerValid;
};

enum class Kind { Texture, Surface };

/// Gives a kernel of one module in the calling thread's context, which it makes
/// current. Only the runtime that the module's file is linked with can do so.
using AnchorFinder = cudaError_t (*)(cudaFunction_t *);

/// A variable in one module. A static member of a class template is one
/// variable on the host, and has one of these for each file that uses it.
struct Reference {
  Reference *Next;
  Kind Is;
  const void *Variable;
  const char *DeviceName;
  AnchorFinder FindAnchor;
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
           AnchorFinder FindAnchor, bool ReadsNormalized) {
    shared().First =
        new Reference{shared().First,  Is,     Variable, DeviceName, FindAnchor,
                      ReadsNormalized, nullptr};
  }

  void removeModule(AnchorFinder FindAnchor) {
    for (Reference **Link = &shared().First; *Link;) {
      Reference *Ref = *Link;
      if (Ref->FindAnchor != FindAnchor) {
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
  cudaFunction_t Anchor = nullptr;
  TTIDY_TRY(Ref.FindAnchor(&Anchor));
  Binding Fresh = {}; // NOLINT(bugprone-invalid-enum-default-initialization)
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

template <class T>
cudaError_t lookUp(Kind Is, const T **Found, const void *Symbol) {
  return forEachBinding(Is, Symbol, [&](const Reference &, const Binding &) {
    if (!Found)
      return cudaErrorInvalidValue;
    *Found = static_cast<const T *>(Symbol);
    return cudaSuccess;
  });
}

TTIDY_END

#endif // TEXTURE_REFERENCES_REGISTRY_H
