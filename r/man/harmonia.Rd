\name{harmonia}
\alias{harmonia}
\alias{harmonia_available}
\title{Run any Harmonia command}
\description{
Runs a command and returns its JSON as nested lists. The command is \code{harmonia} on the
\env{PATH}, unless \env{HARMONIA_COMMAND} gives its path or that of \file{dist/harmonia.js}.
}
\usage{
harmonia(command, data = NULL, ...)
harmonia_available()
}
\arguments{
\item{command}{A command, such as \code{"typology"}.}
\item{data}{A data frame, the path of a file, or a list of these.}
\item{\dots}{The command's options, with \code{_} for \code{-}: \code{drop_one = TRUE} is
\option{--drop-one}. A vector repeats the option, and a data frame is passed as a file.}
}
\value{
\code{harmonia} returns a list, or stops with the command's message.
\code{harmonia_available} says whether the command can be found.
}
\examples{
counts <- data.frame(word = c("mist", "missed"), kept = c(10, 30), deleted = c(30, 10))
if (harmonia_available()) harmonia("regress", counts, formula = "cbind(kept, deleted) ~ word")$aic
}
