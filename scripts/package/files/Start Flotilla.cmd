@echo off
rem Starts the server, and opens the games in a browser.
title Flotilla
if not exist "%~dp0node\node.exe" goto packed
"%~dp0node\node.exe" "%~dp0app\dist\cli.js" web --window %*
if errorlevel 130 exit /b
if errorlevel 1 goto failed
exit /b

:packed
echo Flotilla is still inside its zip file. Right-click that file, choose Extract All,
echo and start Flotilla from the new folder.
:failed
pause
exit /b 1
