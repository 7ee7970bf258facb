"""The browser: the only package that imports pyscript, pyodide or js. It decides nothing."""
