// The API's address, such as "https://hex.example.org". Empty means the folder that serves this page.
export const apiAddress = "";
