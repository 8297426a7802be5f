#ifndef Examples_Messages_h
#define Examples_Messages_h

#include <exception>
#include <string>

/** The device that filters will use, or why there is none. */
std::string
DescribeDevice();

/** Prints the error in one line on stderr, and returns the status to exit with. */
int
Fail(const char * program, const std::exception & error);

#endif
