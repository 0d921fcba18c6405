// What our maps have that sets don't.
#pragma once

#include "keyed.h"

namespace std {
namespace __tt {

template <class _Key, class _Mapped, class _Compare,
          class _Tp = pair<const _Key, _Mapped>>
class __map : public __keyed<_Key, _Tp, _Tp, _Compare> {
  typedef __keyed<_Key, _Tp, _Tp, _Compare> _Base;

public:
  typedef _Mapped mapped_type;
  using _Base::_Base;
  using _Base::insert;
  using typename _Base::iterator;

  _Mapped &at(const _Key &__key) { return __value_of(__key); }
  const _Mapped &at(const _Key &__key) const { return __value_of(__key); }

  _Mapped &operator[](const _Key &__key) {
    if (this->__is_short())
      return try_emplace(__key).first->second;
    // What may be there is taken to be, rather than to be a null handle.
    __entry &__known = this->__entry_for(__key);
    if (__tt_is_constant(__known.__is_present) && !__known.__is_present)
      return try_emplace(__key).first->second;
    __known.__is_present = true;
    return ((_Tp *)__known.__element)->second;
  }

  template <class... _Args>
  pair<iterator, bool> try_emplace(const _Key &__key, _Args &&...__args) {
    if (this->contains(__key))
      return {this->__find(__key), false};
    _Tp *__element = (_Tp *)::operator new(sizeof(_Tp));
    ::new ((void *)__element) _Key(__key);
    ::new ((void *)__builtin_addressof(__element->second))
        _Mapped(std::forward<_Args>(__args)...);
    return {this->__add(__element), true};
  }

  template <class _Value>
  pair<iterator, bool> insert_or_assign(const _Key &__key, _Value &&__value) {
    if (!this->contains(__key))
      return try_emplace(__key, std::forward<_Value>(__value));
    __value_of(__key) = std::forward<_Value>(__value);
    return {this->__find(__key), false};
  }

  template <class _Pair, class = typename enable_if<
                             is_constructible<_Tp, _Pair &&>::value>::type>
  pair<iterator, bool> insert(_Pair &&__value) {
    return this->emplace(std::forward<_Pair>(__value));
  }

private:
  _Mapped &__value_of(const _Key &__key) const {
    const iterator __found = this->__find(__key);
    if (this->__is_short() && __found.__slot == __found.__end)
      __builtin_abort();
    return __found->second;
  }
};

} // namespace __tt
} // namespace std
