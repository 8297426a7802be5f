#ifndef itkcl_Substitution_h
#define itkcl_Substitution_h

namespace itkcl
{
/** From now on, New() of an ITK filter in the catalog makes its device version, inside ITK's composite filters too.
 * ITK's list of factories has no lock, so make the first call before other threads create ITK objects. */
void
Enable();

/** New() makes ITK's own filters again, and the substitutes that exist run ITK's code. Safe from any thread. */
void
Disable();

/** Whether substitution is on, by Enable() or by the plug-in. */
bool
IsEnabled();

/** Enables substitution, for the whole process, while it lives; then leaves it as it was. */
class ScopedEnable
{
public:
  ScopedEnable() { Enable(); }
  ScopedEnable(const ScopedEnable &) = delete;
  ScopedEnable &
  operator=(const ScopedEnable &) = delete;
  ~ScopedEnable() { m_WasEnabled ? Enable() : Disable(); }

private:
  bool m_WasEnabled{ IsEnabled() };
};
} // namespace itkcl

#endif
