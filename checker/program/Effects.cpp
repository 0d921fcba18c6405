#include "checker/program/Effects.h"

namespace ttidy::analysis {

bool Effects::absorb(const Effects &Callee) {
  auto Extent = [&] { return std::tuple(Flags, Changed.size(), Named.size()); };
  auto Before = Extent();
  if (this != &Callee) {
    Flags |= Callee.Flags;
    Changed.insert_range(Callee.Changed);
    Named.insert_range(Callee.Named);
  }
  return Extent() != Before;
}

Effects effectsOf(Role Modelled) {
  switch (Modelled) {
  case Role::Computes:
    return {};
  case Role::UsesDevice:
    return {Effects::UsesDevice};
  case Role::Launches:
    return {Effects::UsesDevice | Effects::Launches};
  case Role::Allocates:
    return {Effects::UsesDevice | Effects::Allocates};
  case Role::Frees:
    return {Effects::UsesDevice | Effects::Frees};
  case Role::Destroys:
    return {Effects::UsesDevice | Effects::Destroys};
  case Role::Binds:
    return {Effects::UsesDevice | Effects::Binds};
  case Role::Unbinds:
    return {Effects::UsesDevice | Effects::Unbinds};
  case Role::ReadsCached:
  case Role::Fetches:
    break;
  }
  return {Effects::UsesDevice | Effects::Fetches};
}

} // namespace ttidy::analysis
