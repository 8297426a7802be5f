#ifndef itkcl_Report_h
#define itkcl_Report_h

#include <string>

namespace itkcl
{
/** What ran where and for how long, why anything ran ITK's code, and which of the filters requested under substitution
 * have no device version. With ITKCL_LOG=summary, it goes to stderr at exit. */
std::string
Report();

/** Forgets the runs and the requests so far. */
void
ResetReport();

/** Notes a run for the report, and with ITKCL_LOG=1 prints it. `where` is `device NAME` or `ITK CPU (REASON)`. */
void
RecordRun(const char * filter, const std::string & where, double seconds);

/** Notes a request for a class, by its typeid's name, that has no device version. */
void
RecordMissingClass(const char * typeName);
} // namespace itkcl

#endif
