@echo off
rem Starts the game, or a task: run [test, check, build or bench] [arguments]. See tools\launch.py.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if not errorlevel 1 goto launch
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if not errorlevel 1 goto launch
echo Sobremesa necesita Python 3.11 o posterior. Sobremesa needs Python 3.11 or later. 1>&2
exit /b 1
:launch
%PYTHON% "%~dp0tools\launch.py" %*
exit /b %errorlevel%
